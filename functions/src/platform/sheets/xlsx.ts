import readWorkbook from 'read-excel-file/node'
import { Refusal } from '../errors'
import { zip } from '../zip'
import { cleanCell, MAX_BYTES, MAX_ROWS, SPARE_ROWS, tooLarge, tooManyRows, unreadable, type Table } from './model'

const MAX_PARTS = 2000
const MAX_CELLS = 5_000_000
const LAST_EXCEL_ROW = 1_048_576

/** Gives a workbook's XML by name. The library refuses a part that outgrows the size that it declares. */
async function unpack(bytes: Uint8Array): Promise<Map<string, string>> {
  // Some programs write headers that disagree on details.
  const entries = await new zip.ZipReader(new zip.Uint8ArrayReader(bytes), { strictness: 'tolerant' }).getEntries()
  if (entries.length > MAX_PARTS) throw tooLarge('Une fois décompressé, le fichier')
  const parts = new Map<string, string>()
  let size = 0
  for (const entry of entries) {
    if (entry.directory || !/\.(xml|rels)$/.test(entry.filename)) continue
    size += entry.uncompressedSize
    if (size > MAX_BYTES) throw tooLarge('Une fois décompressé, le fichier')
    parts.set(entry.filename, await entry.getData(new zip.TextWriter()))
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
  const parts = await unpack(bytes)
  if (!parts.has('xl/workbook.xml'))
    throw unreadable("Ce fichier n'est pas un classeur Excel. Enregistrez-le au format XLSX ou CSV.")
  for (const part of parts.values()) assertCompact(part)

  // The library gets what was measured, and nothing else.
  const measured = new zip.ZipWriter(new zip.Uint8ArrayWriter(), { level: 0, dataDescriptor: false })
  for (const [name, xml] of parts) await measured.add(name, new zip.TextReader(xml))
  const tabs = await readWorkbook(Buffer.from(await measured.close()))
  return tabs.map(({ sheet, data }) => {
    const all = data.map((cells, index) => ({ line: index + 1, cells: cells.map(toText) }))
    const rows = all.filter(({ cells }) => cells.some(Boolean))
    if (rows.length > MAX_ROWS + SPARE_ROWS) throw tooManyRows()
    return { name: sheet, rows }
  })
}

export const readXlsx = (bytes: Uint8Array): Promise<Table[]> =>
  readTabs(bytes).catch((error: unknown) => {
    if ((error as Error).message === zip.ERR_INVALID_UNCOMPRESSED_SIZE)
      throw unreadable("Une fois décompressé, ce classeur n'a pas la taille qu'il annonce. Enregistrez-le à nouveau.")
    throw error instanceof Refusal ? error : unreadable('Ce classeur est abîmé ou incomplet. Enregistrez-le à nouveau.')
  })
