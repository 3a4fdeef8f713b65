import type { Holdings, Reader } from '#people/public'
import { optimistically, transact } from '#platform/writes'
import { covers } from '#shared/money/accounting/periods'
import { DUE_MEANS, PAYMENT_STATUSES } from '#shared/money/dues/dues-rules'
import { formatDate } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { entriesNaming } from '../accounting/holdings'
import { getEntriesAt, readLedger } from '../accounting/store'
import { toCheque } from '../bank/cheques/cheques'
import { owedCents, shareOf, type Due, type Payment } from './model'
import { everyDueOf, getDue, paymentsOf, saveDue, savePayment } from './store'

/** A cheque is written on its entry and on its slip, which are accounting records: they stay as they are. */
async function chequesOf(memberId: string, payments: Payment[], reader: Reader): Promise<object[]> {
  const { periods } = await readLedger()
  const places = periods.flatMap((period) =>
    payments.flatMap(({ id, date }) => (covers(period, date) ? { id, periodId: period.id } : [])),
  )
  const entries = (await Promise.all([entriesNaming(memberId), getEntriesAt(places)])).flat()
  return entries
    .filter(({ cheque }) => cheque)
    .map(toCheque)
    .map(({ receivedOn, amountCents, number, bank, drawer, cashOn }) => ({
      'Reçu le': formatDate(receivedOn),
      Montant: formatEuros(amountCents),
      ...(reader.isAlone && { Numéro: number, Banque: bank, Émetteur: drawer }),
      'À encaisser le': formatDate(cashOn),
    }))
}

async function read(memberId: string, reader: Reader): Promise<Record<string, object[]>> {
  const dues = await everyDueOf(memberId)
  const payments = await paymentsOf(...dues)
  const rowsOf = (payment: Payment): object[] =>
    dues
      .filter(({ id }) => shareOf(payment, id) !== 0)
      .map(({ id, label }) => ({
        Objet: label,
        Date: payment.date,
        Moyen: DUE_MEANS[payment.means],
        Montant: formatEuros(shareOf(payment, id)),
        ...(reader.isAlone && { Référence: payment.reference, Banque: payment.bank }),
        Motif: payment.reason,
        État: PAYMENT_STATUSES[payment.status],
      }))
  const open = dues.filter((due) => owedCents(due) !== 0)
  return {
    'Sommes dues': open.map((due) => ({ Objet: due.label, 'Reste dû': formatEuros(owedCents(due)) })),
    Paiements: payments.flatMap(rowsOf),
    Chèques: await chequesOf(memberId, payments, reader),
  }
}

async function merge(fromId: string, memberId: string): Promise<void> {
  for (const { id } of await everyDueOf(fromId))
    await optimistically(async () => transact([saveDue({ ...(await getDue(id)), memberId })]))
}

/** Amounts stay, since the books count them. What a payment says of a whole family stays too. */
async function erase({ memberId }: { memberId: string }): Promise<void> {
  const dues: Due[] = await everyDueOf(memberId)
  const isOwn = ({ shares }: Payment): boolean => shares.every(({ dueId }) => dues.some(({ id }) => id === dueId))
  for (const due of dues)
    await optimistically(async () => {
      const telling = (await paymentsOf(due)).filter(
        (each) => isOwn(each) && (each.reference ?? each.bank ?? each.reason),
      )
      await transact(
        telling.map((each) => savePayment({ ...each, reference: undefined, bank: undefined, reason: undefined })),
      )
    })
}

export const holdings: Holdings = { read, merge, erase }
