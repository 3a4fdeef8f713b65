import { notify } from '#people/public'
import { staleVersion } from '#platform/errors'
import type { Message } from '#platform/message'
import { get, getMany, type Key } from '#platform/table'
import { put, putNext, remove, type Write } from '#platform/writes'
import type { BankDetails, ClubBank } from '#shared/money/claims/bank-details'
import { PATHS } from '#shared/platform/paths'

/** An item of its own, so that no reader of members can come across it. */
export interface Payee extends BankDetails {
  memberId: string
  changedAt: string
}

const payeeKey = (memberId: string): Key => ({ pk: `IBAN#${memberId}`, sk: 'IBAN' })

export const getPayee = (memberId: string): Promise<Payee | undefined> => get(payeeKey(memberId))

export async function getPayees(memberIds: string[]): Promise<Map<string, Payee>> {
  const payees = await getMany<Payee>(memberIds.map(payeeKey))
  return new Map(payees.map((payee) => [payee.memberId, payee]))
}

export const putPayee = (payee: Payee): Write => put({ ...payee, ...payeeKey(payee.memberId), entity: 'iban' })

export const removePayee = (memberId: string): Write => remove(payeeKey(memberId))

/** Mail is not private enough for more than an IBAN's last characters. */
export function announceChange(memberId: string, details?: BankDetails, caveats: string[] = []): Write[] {
  const message: Message = {
    subject: details ? 'Vos coordonnées bancaires ont changé' : 'Vos coordonnées bancaires ont été supprimées',
    paragraphs: [
      details
        ? `Vos notes de frais seront désormais remboursées sur le compte de ${details.holder}, dont l'IBAN se termine par ${details.iban.slice(-4)}.`
        : "Le club n'a plus d'IBAN pour rembourser vos notes de frais.",
      ...caveats,
      'Si ce changement ne vient pas de vous, changez votre mot de passe et prévenez le trésorier sans attendre.',
    ],
    action: { label: 'Voir mes coordonnées bancaires', path: PATHS.claims },
  }
  return notify([memberId], message)
}

type StoredClubBank = ClubBank & { version: number }

const clubBankKey = (accountId: string): Key => ({ pk: `CLUB_BANK#${accountId}`, sk: 'CLUB_BANK' })

/** The details of one of the books' bank accounts. */
export const getClubBank = (accountId: string): Promise<StoredClubBank | undefined> => get(clubBankKey(accountId))

export function putClubBank(accountId: string, { version, ...details }: StoredClubBank): Write {
  return putNext({ ...details, ...clubBankKey(accountId), entity: 'club-bank' }, version, staleVersion)
}
