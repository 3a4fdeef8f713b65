import type { Client } from '#local/client'
import { transact } from '#platform/writes'
import { CATEGORY_IDS } from '#shared/money/accounting/accounting-rules'
import type { InvoiceDetail, InvoiceStatus } from '#shared/money/invoices/invoices'
import type { Input } from '#shared/platform/contract'
import { parisDate } from '#shared/platform/format'
import { addDays } from '#shared/platform/time'
import { setStatus } from './status'
import { getInvoice } from './store'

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
