import * as z from 'zod'
import { DEFAULT_TERM_DAYS } from '#shared/money/invoices/invoice-rules'
import {
  checkInvoice,
  formatQuantity,
  invoiceFields,
  invoiceItem,
  lineCents,
  NOT_A_QUANTITY,
  quantity,
  unitPriceCents,
  type InvoiceDetail,
} from '#shared/money/invoices/invoices'
import { typedEuros } from '#shared/money/money-fields'
import { formatAmount, typedCents } from '#shared/platform/money'
import { addDays } from '#shared/platform/time'

const typedQuantity = z
  .string()
  .refine((typed) => /^\s*\d[\d\s]*([.,]\d{1,2})?\s*$/.test(typed), NOT_A_QUANTITY)
  .transform((typed) => typedCents(typed) / 100)
  .pipe(quantity)

export const invoiceDraft = invoiceFields
  .extend({
    items: z.array(invoiceItem.extend({ quantity: typedQuantity, unitPriceCents: typedEuros(unitPriceCents) })),
  })
  .superRefine(checkInvoice)
export type InvoiceDraft = z.input<typeof invoiceDraft>
type ItemDraft = InvoiceDraft['items'][number]

export const BLANK_ITEM: ItemDraft = { description: '', quantity: '1', unitPriceCents: '' }

/** Comes with its sign, which a phone's keypad of figures lacks. */
export const DISCOUNT: ItemDraft = { description: 'Remise', quantity: '1', unitPriceCents: '-' }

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
    items: invoice.items.map((item) => ({
      ...item,
      quantity: formatQuantity(item.quantity),
      unitPriceCents: formatAmount(item.unitPriceCents),
    })),
  }
}

/** What a line comes to while it is being typed: nothing until it can be read. */
export function typedLineCents(item: ItemDraft): number {
  const cents = lineCents({
    quantity: typedCents(item.quantity) / 100,
    unitPriceCents: typedCents(item.unitPriceCents),
  })
  return Number.isSafeInteger(cents) ? cents : 0
}
