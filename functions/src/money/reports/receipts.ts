import { isMissing, readFile } from '#platform/files'
import { EXTENSIONS } from '#shared/platform/file-rules'
import { fold } from '#shared/platform/format'
import type { EntryRecord } from '../accounting/model'
import { creditNoteFile, invoiceFile } from '../invoices/files'
import { getInvoices } from '../invoices/store'
import { referenceOf, type Report } from './report'

/** About what an invoice weighs. Its real size is known once it is read. */
const INVOICE_BYTES = 50_000

/** A file attached to an entry, or the invoice or credit note that posted it. */
type Piece = { size: number; extension: string } & ({ key: string } | { invoiceId: string; number?: string })

/** `name` is in the ZIP: `2026-10-19_P3F09A41C7B_achat-de-volants.pdf` */
export type Receipt = Piece & { name: string }

export function pieceOf({ receipt, source, kind }: EntryRecord): Piece | undefined {
  if (receipt) return { key: receipt.key, size: receipt.size, extension: String(EXTENSIONS[receipt.contentType]) }
  if (source?.type !== 'invoice' || kind !== 'receivable') return undefined
  return { invoiceId: source.id, number: source.reference, size: INVOICE_BYTES, extension: 'pdf' }
}

export function receiptsOf({ entries }: Report): Receipt[] {
  return entries.flatMap((entry) => {
    const piece = pieceOf(entry)
    if (!piece) return []
    const words = fold(entry.description).replace(/\W+/g, '-').slice(0, 50)
    const stem = [entry.date, referenceOf(entry).replace(/\W+/g, '-'), words].join('_').replace(/[-_]+$/, '')
    return { ...piece, name: `${stem}.${piece.extension}` }
  })
}

async function keyOf(receipt: Receipt): Promise<string | undefined> {
  if ('key' in receipt) return receipt.key
  const [invoice] = await getInvoices([receipt.invoiceId])
  return invoice && (await (receipt.number === invoice.creditNote?.number ? creditNoteFile : invoiceFile)(invoice))?.key
}

// Its entry may have been corrected since the list was made.
export async function readReceipt(receipt: Receipt): Promise<[name: string, content: Uint8Array]> {
  const key = await keyOf(receipt)
  try {
    if (key) return [receipt.name, await readFile(key)]
  } catch (error) {
    if (!isMissing(error)) throw error
  }
  return [`${receipt.name}.manquant.txt`, Buffer.from("Ce justificatif a été retiré ou remplacé pendant l'export.")]
}
