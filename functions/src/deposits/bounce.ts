import { conflict, invalid, notFound } from '#core/errors'
import type { Message } from '#core/message'
import { notify } from '#core/outbox'
import type { Write } from '#core/writes'
import type { Cheque } from '#shared/deposits'
import { cut, formatDate } from '#shared/format'
import { formatEuros } from '#shared/money'
import type { EntryRecord } from '../accounting/model'
import { post } from '../accounting/posting'
import { getEntry, readLedger } from '../accounting/store'
import { reopenInvoice } from '../invoices/status'
import { reopenFees } from '../memberships/bounce'
import { reopenOrder } from '../shop/corrections'
import { changeDeposit, type Deposit, type Step } from './store'

/** What the cheque paid is owed again, by these members. An entry typed by hand has nothing behind it. */
async function reopen({ id, source }: EntryRecord): Promise<{ writes: Write[]; memberIds: string[] }> {
  if (source?.type === 'membership') return reopenFees(id)
  if (source?.type === 'order') return reopenOrder(source.id, id)
  return { writes: source?.type === 'invoice' ? await reopenInvoice(source.id, id) : [], memberIds: [] }
}

const named = ({ number }: Cheque): string => (number ? `n° ${number} ` : '')

const notice = (cheque: Cheque): Message => ({
  subject: 'Chèque rejeté par la banque',
  paragraphs: [
    `La banque a rejeté le chèque ${named(cheque)}de ${formatEuros(cheque.amountCents)}, remis au club le ${formatDate(cheque.receivedOn)} (${cheque.description}).`,
    'Cette somme est de nouveau à régler. Merci de vous rapprocher du trésorier.',
  ],
})

export async function bounceCheque(deposit: Deposit, chequeId: string, date: string, now: Date): Promise<Step> {
  const cheque = deposit.cheques.find(({ id }) => id === chequeId)
  if (!cheque) throw notFound("Ce chèque n'est pas sur ce bordereau.")
  if (deposit.isCancelled) throw conflict('deposit_cancelled', 'Cette remise a été annulée.')
  if (cheque.bouncedOn)
    throw conflict('already_bounced', `Le rejet de ce chèque est déjà noté, au ${formatDate(cheque.bouncedOn)}.`)
  if (date < deposit.date)
    throw invalid({ date: `Le rejet ne peut pas précéder la remise, le ${formatDate(deposit.date)}` })

  const entry = await getEntry(await readLedger(), chequeId)
  const { id, reference, accountId } = deposit
  const [reopened, reversal] = await Promise.all([
    reopen(entry),
    post(
      {
        kind: 'reversal',
        entryId: chequeId,
        refundBy: 'cheque',
        accountId,
        date,
        description: cut(`Chèque ${named(cheque)}impayé : ${entry.description}`, 197),
        source: { type: 'deposit', id, reference },
      },
      now,
    ),
  ])
  const cheques = deposit.cheques.map((each) => (each === cheque ? { ...each, bouncedOn: date } : each))
  const mail = notify(reopened.memberIds, notice(cheque))
  return changeDeposit(deposit, { cheques }, [...reopened.writes, ...reversal.writes, ...mail])
}
