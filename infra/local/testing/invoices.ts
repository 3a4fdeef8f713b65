import { transact } from '#core/writes'
import { CATEGORY_IDS } from '#shared/accounting-rules'
import type { Input } from '#shared/contract'
import { parisDate } from '#shared/format'
import type { InvoiceDetail, InvoiceStatus } from '#shared/invoices'
import { addDays } from '#shared/time'
import { setStatus } from '../../../functions/src/invoices/status'
import { getInvoice } from '../../../functions/src/invoices/store'
import type { Client } from '../client'

type InvoiceBody = Input<'POST /api/invoices'>['body']
type StatusBody = Input<'PUT /api/invoices/{id}/status'>['body']

export function invoiceBody(changes: Partial<InvoiceBody> = {}): InvoiceBody {
  const { date = parisDate(new Date()) } = changes
  const items = [{ description: 'Initiation', quantity: 3, unitPriceCents: 1990 }]
  const usual = { clientName: 'École des Plumes', categoryId: CATEGORY_IDS.services, items }
  return { ...usual, date, dueDate: addDays(date, 30), ...changes }
}

export const createInvoice = (treasurer: Client, changes?: Partial<InvoiceBody>): Promise<InvoiceDetail> =>
  treasurer.call('POST /api/invoices', { body: invoiceBody(changes) })

export const moveInvoice = (
  treasurer: Client,
  { id }: InvoiceDetail,
  status: InvoiceStatus,
  details: Partial<StatusBody> = {},
): Promise<InvoiceDetail> =>
  treasurer.call('PUT /api/invoices/{id}/status', { params: { id }, body: { status, ...details } })

/** Changes a status as if on an earlier day, which no route allows. Its PDF waits until someone asks for it. */
export async function moveInvoiceOn(day: string, { id }: InvoiceDetail, status: InvoiceStatus): Promise<void> {
  const { writes } = await setStatus(await getInvoice(id), { status, reason: null }, new Date(`${day}T10:00:00Z`))
  await transact(writes.filter(({ action }) => action.kind !== 'Put' || action.Item.entity !== 'outbox'))
}
