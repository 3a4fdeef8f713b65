import { getEntry, heldIn, isWaiting, readLedger, readUnbanked } from '#money/public'
import { getMembers } from '#people/public'
import { conflict, invalid, notFound } from '#platform/errors'
import type { Write } from '#platform/writes'
import { formatDate, parisDate } from '#shared/platform/format'
import { formatEuros, sum } from '#shared/platform/money'
import { apportion } from '#shared/season/memberships/fees'
import type { PaymentInput } from '#shared/season/memberships/memberships'
import { feeWrites, type Change, type NewPayment } from './books'
import { closedOut, dueCents, receivedCents, shareOf, withoutPayment, type Membership, type Share } from './model'
import { getMemberships, getPayment } from './store'

export const noMembership = (): Error => notFound("Cette adhésion n'existe pas.")

/** Reads memberships and their members, in the order asked, ready to be changed. */
export async function openChanges(memberIds: string[], season: number): Promise<Change[]> {
  const [members, memberships] = await Promise.all([getMembers(memberIds), getMemberships(memberIds, season)])
  return memberIds.map((id) => {
    const [member, before] = [members.get(id), memberships.get(id)]
    if (!member || !before) throw noMembership()
    return { member, before, after: before }
  })
}

/** A payment for one person is counted first, so that it always finds their whole debt. */
function shareOut(memberships: Membership[], inputs: PaymentInput[]): Share[][] {
  let owed = memberships.map((membership) => Math.max(0, dueCents(membership)))
  const shares: Share[][] = []
  const isShared = ({ beneficiary }: PaymentInput): number => Number(beneficiary === undefined)
  for (const [index, { amountCents, beneficiary }] of [...inputs.entries()].sort(
    ([, a], [, b]) => isShared(a) - isShared(b),
  )) {
    if (beneficiary !== undefined && !memberships[beneficiary])
      throw invalid({ [`payments.${index}.beneficiary`]: 'Cette personne ne fait pas partie de la demande' })
    const weights = owed.map((cents, place) => ((beneficiary ?? place) === place ? cents : 0))
    if (amountCents > sum(weights))
      throw invalid({
        [`payments.${index}.amountCents`]: `Ce paiement dépasse ce qui reste dû : ${formatEuros(sum(weights))}`,
      })
    const parts = apportion(amountCents, weights)
    owed = owed.map((cents, place) => cents - (parts[place] ?? 0))
    shares[index] = memberships
      .map(({ memberId }, place) => ({ memberId, cents: parts[place] ?? 0 }))
      .filter(({ cents }) => cents > 0)
  }
  return shares
}

/** A cheque can be cashed for a year and eight days after its date. */
function checkCheques(inputs: PaymentInput[], date: string): void {
  const limit = `${Number(date.slice(0, 4)) + 1}${date.slice(4)}`
  const seen = new Set<string>()
  for (const [index, { means, cashOn, reference, bank }] of inputs.entries()) {
    if (means !== 'cheque') continue
    if (cashOn && cashOn > limit)
      throw invalid({ [`payments.${index}.cashOn`]: `Un chèque reçu le ${formatDate(date)} s'encaisse dans l'année` })
    if (reference && seen.has(`${bank} ${reference}`))
      throw invalid({ [`payments.${index}.reference`]: `Le chèque n° ${reference} figure deux fois` })
    seen.add(`${bank} ${reference}`)
  }
}

/** Spreads payments over memberships, and refuses any cent beyond what is due. */
export function pay(
  changes: Change[],
  inputs: PaymentInput[],
  { season, date }: { season: number; date: string },
): { date: string; changes: Change[]; payments: NewPayment[] } {
  checkCheques(inputs, date)
  const shares = shareOut(
    changes.map(({ after }) => after),
    inputs,
  )
  const payments = inputs.map(({ means, amountCents, reference, bank, drawer, cashOn }, index): NewPayment => {
    const cheque = means === 'cheque' && {
      bank: bank ?? undefined,
      drawer: drawer ?? undefined,
      cashOn: cashOn ?? date,
    }
    return {
      season,
      date,
      means,
      amountCents,
      shares: shares[index] ?? [],
      reference: reference ?? undefined,
      ...cheque,
    }
  })
  const paid = ({ after, ...change }: Change): Change => {
    const paidCents = after.paidCents + sum(payments.map((payment) => shareOf(payment, after.memberId)))
    return { ...change, after: { ...after, paidCents } }
  }
  return { date, changes: changes.map(paid), payments }
}

/** As if it had never been made. Cancelling twice does nothing. */
export async function cancelPayment(id: string, now: Date): Promise<Write[]> {
  const undone = await getPayment(id)
  if (!undone) throw notFound("Ce paiement n'existe pas.")
  if (undone.status === 'cancelled') return []
  if (undone.status === 'bounced') throw conflict('payment_bounced', 'Ce chèque est impayé : il ne compte déjà plus.')

  const opened = await openChanges(
    undone.shares.map(({ memberId }) => memberId),
    undone.season,
  )
  const changes = opened.map((change): Change => {
    const without = withoutPayment(change.after, undone)
    if (receivedCents(without) < 0 && undone.amountCents > 0)
      throw conflict('payment_refunded', "Ce paiement a été remboursé : annulez d'abord le remboursement.")
    return { ...change, after: without.cancelledAt ? closedOut(without) : without }
  })
  const writes = await feeWrites({ date: parisDate(now), changes, undone }, now)
  // Asked last: a cheque that still waits did so when the writes were made, and they fail if it has gone since.
  // Its entry says whether it is a cheque, since the treasurer may have refiled it.
  const ledger = await readLedger()
  if (heldIn(ledger, await getEntry(ledger, id)) && !isWaiting(await readUnbanked(), id))
    throw conflict('cheque_banked', 'Ce chèque figure sur une remise en banque : enregistrez plutôt un remboursement.')
  return writes
}
