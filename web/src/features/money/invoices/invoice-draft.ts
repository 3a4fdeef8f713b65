import * as z from 'zod'
import { DEFAULT_TERM_DAYS } from '#shared/money/invoices/invoice-rules'
import {
  checkInvoice,
  invoiceFields,
  invoiceItem,
  lineCents,
  unitPriceCents,
  type InvoiceDetail,
} from '#shared/money/invoices/invoices'
import { typedEuros } from '#shared/money/money-fields'
import { formatAmount, typedCents } from '#shared/platform/money'
import { addDays } from '#shared/platform/time'

export const invoiceDraft = invoiceFields
  .extend({ items: z.array(invoiceItem.extend({ unitPriceCents: typedEuros(unitPriceCents) })) })
  .superRefine(checkInvoice)
export type InvoiceDraft = z.input<typeof invoiceDraft>
type ItemDraft = InvoiceDraft['items'][number]

export const BLANK_ITEM: ItemDraft = { description: '', quantity: 1, unitPriceCents: '' }

export const datesFrom = (date: string): Pick<InvoiceDraft, 'date' | 'dueDate'> => ({
  date,
  dueDate: addDays(date, DEFAULT_TERM_DAYS),
})

export function toDraft(invoice: InvoiceDetail | undefined, today: string): InvoiceDraft {
  if (!invoice) {
    const blank = { clientName: '', clientAddress: '', clientEmail: '', categoryId: '', notes: '' }
    return { ...blank, ...datesFrom(today), items: [BLANK_ITEM] }
  }
  return {
    ...invoice,
    items: invoice.items.map((item) => ({ ...item, unitPriceCents: formatAmount(item.unitPriceCents) })),
  }
}

/** What a line comes to while it is being typed: nothing until it can be read. */
export function typedLineCents({ quantity, unitPriceCents: typed }: ItemDraft): number {
  const cents = lineCents({ quantity, unitPriceCents: typedCents(typed) })
  return Number.isSafeInteger(cents) ? cents : 0
}
