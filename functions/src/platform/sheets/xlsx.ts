import readSheets from 'read-excel-file/node'
import { sum } from '#shared/platform/money'
import { zip } from '../zip'
import {
  MAX_CELLS,
  MAX_ROWS,
  SPARE_ROWS,
  tooLarge,
  tooManyRows,
  toText,
  unreadable,
  type Merge,
  type Tab,
} from './model'
import { elementsOf } from './xml'

const LAST_EXCEL_ROW = 1_048_576

/** From 1. */
const columnOf = (letters: string): number =>
  letters.split('').reduce((total, letter) => total * 26 + letter.charCodeAt(0) - 64, 0)

/** The library fills the whole rectangle up to the furthest value, which one stray cell can make huge. */
function areaOf(xml: string): number {
  let [width, height] = [0, 0]
  for (const [tag, letters = '', digits] of xml.matchAll(/<(?:\w+:)?(?:c|row)\s[^<>]*?\br=["']([A-Z]*)(\d+)[^<>]*>/g)) {
    if (Number(digits) > LAST_EXCEL_ROW) throw tooManyRows()
    if (!letters || tag.endsWith('/>')) continue
    width = Math.max(width, columnOf(letters))
    height = Math.max(height, Number(digits))
    if (width * height > MAX_CELLS)
      throw unreadable(`La cellule ${letters}${digits} est remplie très loin du tableau. Videz-la, puis réessayez.`)
  }
  return width * height
}

const mergesIn = (xml = ''): Merge[] =>
  [...xml.matchAll(/<(?:\w+:)?mergeCell\s+ref=["']([A-Z]+)(\d+):([A-Z]+)(\d+)/g)].map(
    ([, left = '', top, right = '', bottom]) => ({
      line: Number(top),
      lastLine: Number(bottom),
      column: columnOf(left) - 1,
      lastColumn: columnOf(right) - 1,
    }),
  )

/** The library knows one of the 1904 flag's two spellings, and would read an error such as `#REF!` as a blank. */
const respelled = (xml: string): string =>
  xml
    .replace(/(<(?:\w+:)?workbookPr\s[^<>]*\bdate1904=)["']true["']/, '$1"1"')
    .replace(/(<(?:\w+:)?c\s[^<>]*?\bt=)["']e["']/g, '$1"str"')

export async function readXlsx(parts: Map<string, string>): Promise<Tab[]> {
  const links = elementsOf(parts.get('xl/_rels/workbook.xml.rels'), 'Relationship')
  const declared = elementsOf(parts.get('xl/workbook.xml'), 'sheet')
  const partOf = (id?: string): string => {
    const target = links.find(({ Id }) => Id === id)?.Target ?? ''
    return target.startsWith('/') ? target.slice(1) : `xl/${target}`
  }
  // Tabs that share a part would each have it read again.
  const isShared = declared.length > parts.size || new Set(declared.map(({ id }) => partOf(id))).size < declared.length
  if (isShared || sum([...parts.values()].map(areaOf)) > MAX_CELLS) throw tooLarge('Une fois décompressé, le fichier')

  // The library gets what was measured, and nothing else.
  const measured = new zip.ZipWriter(new zip.Uint8ArrayWriter(), { level: 0, dataDescriptor: false })
  for (const [name, xml] of parts) await measured.add(name, new zip.TextReader(respelled(xml)))
  const tabs = await readSheets(Buffer.from(await measured.close()))

  return tabs.map(({ sheet, data }) => {
    const all = data.map((cells, index) => ({ line: index + 1, cells: cells.map(toText) }))
    const rows = all.filter(({ cells }) => cells.some(Boolean))
    if (rows.length > MAX_ROWS + SPARE_ROWS) throw tooManyRows()
    const { id, state = 'visible' } = declared.find(({ name }) => name === sheet) ?? {}
    const merges = mergesIn(parts.get(partOf(id)))
    return { name: sheet, rows, merges, isHidden: state !== 'visible' }
  })
}
