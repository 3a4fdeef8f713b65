import { notify } from '#people/public'
import { conflict, invalid, notFound } from '#platform/errors'
import type { Message } from '#platform/message'
import type { Cheque } from '#shared/money/bank/deposits'
import { cut, formatDate } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { post, type Posting } from '../../accounting/posting'
import { sourceOf, type EntrySource } from '../../accounting/sources'
import { getEntry, readLedger } from '../../accounting/store'
import { changeDeposit, type Deposit, type Step } from './store'

const named = ({ number }: Cheque): string => (number ? `n° ${number} ` : '')

const notice = (cheque: Cheque): Message => ({
  subject: 'Chèque rejeté par la banque',
  paragraphs: [
    `La banque a rejeté le chèque ${named(cheque)}de ${formatEuros(cheque.amountCents)}, remis au club le ${formatDate(cheque.receivedOn)} (${cheque.description}).`,
    'Cette somme est de nouveau à régler. Merci de vous rapprocher du trésorier.',
  ],
})

export async function bounceCheque(
  sources: EntrySource[],
  deposit: Deposit,
  chequeId: string,
  date: string,
  now: Date,
): Promise<Step> {
  const cheque = deposit.cheques.find(({ id }) => id === chequeId)
  if (!cheque) throw notFound("Ce chèque n'est pas sur ce bordereau.")
  if (deposit.isCancelled) throw conflict('deposit_cancelled', 'Cette remise a été annulée.')
  if (cheque.bouncedOn)
    throw conflict('already_bounced', `Le rejet de ce chèque est déjà noté, au ${formatDate(cheque.bouncedOn)}.`)
  if (date < deposit.date)
    throw invalid({ date: `Le rejet ne peut pas précéder la remise, le ${formatDate(deposit.date)}` })

  const entry = await getEntry(await readLedger(), chequeId)
  const { id, reference, accountId } = deposit
  const reversal: Posting = {
    kind: 'reversal',
    entryId: chequeId,
    refundBy: 'cheque',
    accountId,
    date,
    description: cut(`Chèque ${named(cheque)}impayé : ${entry.description}`, 197),
    source: { type: 'deposit', id, reference },
  }
  const reopened = await sourceOf(sources, entry)?.bounce?.(entry, reversal, now)
  const { writes } = reopened ?? (await post(reversal, now))
  const cheques = deposit.cheques.map((each) => (each === cheque ? { ...each, bouncedOn: date } : each))
  return changeDeposit(deposit, { cheques }, [...writes, ...notify(reopened?.memberIds ?? [], notice(cheque))])
}
