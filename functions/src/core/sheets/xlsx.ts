import { strFromU8, Unzip, UnzipInflate, zipSync } from 'fflate'
import readWorkbook from 'read-excel-file/node'
import { Refusal } from '#core/errors'
import { cleanCell, MAX_BYTES, MAX_ROWS, SPARE_ROWS, tooLarge, tooManyRows, unreadable, type Table } from './model'

/** Deflate packs 1,000 to 1 at best, which bounds what one step can unpack. */
const STEP_BYTES = 4096
const MAX_CELLS = 5_000_000
const LAST_EXCEL_ROW = 1_048_576

/** Counts the bytes that really come out: the sizes that an archive declares may be false. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  const parts: Record<string, Uint8Array> = {}
  let size = 0
  const archive = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return
    const pieces: Uint8Array[] = []
    file.ondata = (error, piece, last) => {
      if (error) throw error
      size += piece.length
      pieces.push(piece)
      if (last) parts[file.name] = Buffer.concat(pieces)
    }
    file.start()
  })
  archive.register(UnzipInflate)
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    archive.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length)
    if (size > MAX_BYTES) throw tooLarge('Une fois décompressé, le fichier')
  }
  return parts
}

/** The library fills the whole rectangle up to the furthest value, which one stray cell can make huge. */
function assertCompact(xml: string): void {
  let [width, height] = [0, 0]
  for (const [tag, letters = '', digits] of xml.matchAll(/<(?:\w+:)?(?:c|row)\s[^<>]*?\br=["']([A-Z]*)(\d+)[^<>]*>/g)) {
    if (Number(digits) > LAST_EXCEL_ROW) throw tooManyRows()
    if (!letters || tag.endsWith('/>')) continue
    const column = letters.split('').reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0)
    width = Math.max(width, column)
    height = Math.max(height, Number(digits))
    if (width * height > MAX_CELLS)
      throw unreadable(`La cellule ${letters}${digits} est remplie très loin du tableau. Videz-la, puis réessayez.`)
  }
}

function toText(value: unknown): string {
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '#DATE' : value.toISOString().slice(0, 10)
  // A spreadsheet shows 15 digits, and stores 0.1 + 0.2 with more.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)))
  if (typeof value === 'boolean') return value ? 'VRAI' : 'FAUX'
  return typeof value === 'string' ? cleanCell(value) : ''
}

async function readTabs(bytes: Uint8Array): Promise<Table[]> {
  const parts = unpack(bytes)
  if (!parts['xl/workbook.xml'])
    throw unreadable("Ce fichier n'est pas un classeur Excel. Enregistrez-le au format XLSX ou CSV.")
  for (const part of Object.values(parts)) assertCompact(strFromU8(part))

  // The library gets what was measured, and nothing else.
  const tabs = await readWorkbook(Buffer.from(zipSync(parts, { level: 0 })))
  return tabs.map(({ sheet, data }) => {
    const all = data.map((cells, index) => ({ line: index + 1, cells: cells.map(toText) }))
    const rows = all.filter(({ cells }) => cells.some(Boolean))
    if (rows.length > MAX_ROWS + SPARE_ROWS) throw tooManyRows()
    return { name: sheet, rows }
  })
}

export const readXlsx = (bytes: Uint8Array): Promise<Table[]> =>
  readTabs(bytes).catch((error: unknown) => {
    throw error instanceof Refusal ? error : unreadable('Ce classeur est abîmé ou incomplet. Enregistrez-le à nouveau.')
  })
