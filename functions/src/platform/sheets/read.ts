import { decodeText } from '../text'
import { readCsv } from './csv'
import { assertAccents, MAX_BYTES, tooLarge, unreadable, type SheetFile } from './model'
import { readWorkbook } from './workbook'

const SAVE_AS = 'Enregistrez-le au format XLSX ou CSV'

/** A text may hold a stray control character; a picture has them throughout. */
const isBinary = (text: string): boolean => (text.slice(0, 1024).match(/[^\P{Cc}\n\t]/gu)?.length ?? 0) > 8

async function readAny(bytes: Uint8Array, isHeader?: (cells: string[]) => boolean): Promise<SheetFile> {
  const start = Buffer.from(bytes.subarray(0, 8)).toString('latin1')
  if (start.startsWith('PK\x03\x04')) return readWorkbook(bytes)
  if (start.startsWith('\xd0\xcf\x11\xe0'))
    throw unreadable(`Ce classeur est à l'ancien format XLS, ou protégé. ${SAVE_AS}, sans mot de passe.`)

  const { text, encoding } = decodeText(bytes)
  if (start.startsWith('%PDF') || /^\s*</.test(text) || isBinary(text))
    throw unreadable(`Ce fichier n'est pas un tableau. ${SAVE_AS}.`)
  assertAccents({ text, encoding }, 'Enregistrez-le en XLSX ou en CSV UTF-8.')
  const { rows, separator } = readCsv(text, isHeader)
  return { format: 'csv', encoding, separator, tables: [{ rows }] }
}

/**
 * Reads a CSV, XLSX or ODS file, told apart by content, or throws a `Refusal` that says what to do. With `isHeader`, the
 * separator that reveals a header is preferred.
 */
export async function readSheetFile(bytes: Uint8Array, isHeader?: (cells: string[]) => boolean): Promise<SheetFile> {
  if (bytes.length > MAX_BYTES) throw tooLarge()
  const file = await readAny(bytes, isHeader)
  const tables = file.tables.filter(({ rows }) => rows.length > 0)
  if (tables.length === 0) throw unreadable('Le fichier est vide.')
  return { ...file, tables }
}
