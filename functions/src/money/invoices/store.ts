import { notFound } from '#platform/errors'
import { queryRecent } from '#platform/recent'
import { get, getMany, type Item, type Key, type Page } from '#platform/table'
import { atVersion, insert, put, remove, type Write } from '#platform/writes'
import { addDays } from '#shared/platform/time'
import { getRestoreMark, nextOf, numberIn } from '../accounting/series'
import type { Invoice } from './model'

const invoiceKey = (id: string): Key => ({ pk: `INVOICE#${id}`, sk: 'INVOICE' })

function invoiceItem(invoice: Invoice): Invoice & Item {
  const order = `${invoice.date}#${invoice.issue?.number ?? invoice.id}`
  return {
    ...invoice,
    ...invoiceKey(invoice.id),
    entity: 'invoice',
    gsi1pk: 'INVOICES',
    gsi1sk: order,
    gsi2pk: `INVOICES#${invoice.status}`,
    gsi2sk: order,
  }
}

export async function getInvoice(id: string): Promise<Invoice> {
  const invoice = await get<Invoice>(invoiceKey(id))
  if (!invoice) throw notFound('Facture non trouvée')
  return invoice
}

export const getInvoices = (ids: string[]): Promise<Invoice[]> => getMany(ids.map(invoiceKey))

export const listInvoices = (range: { since?: string; cursor?: string }): Promise<Page<Invoice>> =>
  queryRecent('INVOICES', ['draft', 'sent'], range)

export const insertInvoice = (invoice: Invoice): Write => insert(invoiceItem(invoice))

export interface Change {
  invoice: Invoice
  writes: Write[]
}

/** Fails, and `others` with it, if anything has happened to the invoice since `before` was read. */
export function change(before: Invoice, changes: Partial<Invoice>, others: Write[] = []): Change {
  const invoice = { ...before, ...changes, version: before.version + 1 }
  return { invoice, writes: [put(invoiceItem(invoice), atVersion(before.version)), ...others] }
}

export const removeInvoice = ({ id, version }: Invoice): Write => remove(invoiceKey(id), atVersion(version))

export const dayCounter = (day: string): Item => ({ pk: 'INVOICE_NUMBERS', sk: day, entity: 'invoice-counter' })

/** A number holds its day, so it needs a restore's mark only while the old club may still be in use. */
const MARKED_DAYS = 30

export async function nextNumber(day: string): Promise<{ number: string; write: Write }> {
  const [{ next, write }, mark] = await Promise.all([nextOf(dayCounter(day)), getRestoreMark()])
  const recent = mark && day <= addDays(mark.restoredOn, MARKED_DAYS) ? mark : undefined
  return { number: numberIn(day.replaceAll('-', ''), recent, next, 3), write }
}
