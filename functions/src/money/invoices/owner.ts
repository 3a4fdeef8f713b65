import type { Due, Payment } from '../dues/model'
import { lastPayment, paidAs, shownBalance, type DueOwner } from '../dues/owners'
import type { Invoice } from './model'
import { change, getInvoice } from './store'

/** What an invoice shows of its due. One that is cancelled stays so, and one of 0 € is paid when the treasurer says. */
export async function shownOf({ totalCents }: Invoice, due: Due, payments: Payment[]): Promise<Partial<Invoice>> {
  const shown = { ...shownBalance(due), categoryId: due.categoryId }
  if (due.isCancelled || totalCents === 0) return shown
  const payment = shown.dueCents > 0 ? undefined : paidAs(await lastPayment(due, payments))
  return { ...shown, status: shown.dueCents > 0 ? 'sent' : 'paid', payment }
}

export const owner: DueOwner = {
  type: 'invoice',
  async hear(due, payments) {
    const invoice = await getInvoice(due.id)
    return change(invoice, await shownOf(invoice, due, payments)).writes
  },
}
