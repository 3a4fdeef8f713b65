/**
 * A file keeps the IBANs that it was made with, since the bank may have it already. Once one has changed, the file is no
 * longer handed out, and the treasurer either confirms it or makes another.
 */
import { getMembers } from '#people/public'
import { conflict } from '#platform/errors'
import type { Message } from '#platform/message'
import { enqueue } from '#platform/outbox'
import type { Write } from '#platform/writes'
import type { BankDetails } from '#shared/money/claims/bank-details'
import { OUTDATED_ADVICE } from '#shared/money/claims/transfers'
import { formatEuros } from '#shared/platform/money'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { openClaims, type Claim } from '../store'
import { announceChange, getClubBank, getPayees } from './bank-details'
import type { Transfer } from './store'

declare module '#platform/outbox' {
  interface Tasks {
    'tell-of-outdated-transfer': { transferId: string; memberId: string }
  }
}

const paysElsewhere = ({ transfer }: Claim, details?: BankDetails): boolean =>
  transfer?.payee !== undefined && transfer.payee.iban !== details?.iban

/** Those whose prepared transfer goes to an IBAN that their author has since changed or removed. */
export async function misdirected(claims: Claim[]): Promise<Claim[]> {
  const prepared = claims.filter(({ transfer }) => transfer?.payee)
  const payees = await getPayees(prepared.map(({ memberId }) => memberId))
  const differing = prepared.filter((claim) => paysElsewhere(claim, payees.get(claim.memberId)))
  // Someone who was erased is still owed, and can give no other IBAN.
  const members = await getMembers(differing.map(({ memberId }) => memberId))
  return differing.filter(({ memberId }) => !members.get(memberId)?.erasedAt)
}

export const debitsOldAccount = async ({ accountId, debtor }: Transfer): Promise<boolean> =>
  (await getClubBank(accountId))?.iban !== debtor.iban

export async function assertUpToDate(transfer: Transfer, claims: Claim[]): Promise<void> {
  const [changed, isDebtorOld] = await Promise.all([misdirected(claims), debitsOldAccount(transfer)])
  if (changed.length > 0 || isDebtorOld)
    throw conflict('iban_changed', `Un IBAN a changé depuis la préparation de ce fichier. ${OUTDATED_ADVICE}`)
}

/** It names nobody, since the treasurer's address may be one that several people read. */
export const fileIsOutdated = ({ id, reference }: Transfer): Message => ({
  subject: `Un IBAN du fichier ${reference} a changé`,
  paragraphs: [
    `Un membre a changé ou supprimé son IBAN depuis la préparation du fichier ${reference}.`,
    OUTDATED_ADVICE,
  ],
  action: { label: 'Voir le fichier', path: `${ADMIN_PATHS.transfers}?file=${id}` },
})

/** Tells a member of their new details, or of having none, and tells the treasurer of each file that this outdates. */
export async function announce(memberId: string, details?: BankDetails): Promise<Write[]> {
  const claims = (await openClaims('approved')).filter(
    (claim) => claim.memberId === memberId && paysElsewhere(claim, details),
  )
  const caveats = claims.map(
    ({ description, amountCents, transfer }) =>
      `Le virement de « ${description} » (${formatEuros(amountCents)}) était déjà préparé pour l'IBAN qui se termine par ${transfer?.payee?.iban.slice(-4)}. S'il a déjà été remis à la banque, il arrivera sur cet ancien compte. Le trésorier est prévenu.`,
  )
  const files = new Set(claims.flatMap(({ transfer }) => transfer?.id ?? []))
  return [
    ...announceChange(memberId, details, caveats),
    ...[...files].map((transferId) => enqueue({ kind: 'tell-of-outdated-transfer', transferId, memberId })),
  ]
}
