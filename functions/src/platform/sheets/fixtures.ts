import { strToU8, zipSync } from 'fflate'

type Cell = string | { day: number } | { error: string }

interface Sheet {
  name?: string
  state?: string
  rows: Cell[][]
  merges?: string[]
}

const zipped = (parts: Record<string, string>): Buffer =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))))

const escaped = (text: string): string => text.replaceAll('&', '&amp;')
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'

function cellXml(cell: Cell, place: string): string {
  if (typeof cell === 'string') return cell && `<c r="${place}" t="inlineStr"><is><t>${escaped(cell)}</t></is></c>`
  return 'day' in cell
    ? `<c r="${place}" s="1"><v>${cell.day}</v></c>`
    : `<c r="${place}" t="e"><v>${cell.error}</v></c>`
}

function sheetXml({ rows, merges = [] }: Sheet): string {
  const lines = rows.map((cells, n) => {
    const xml = cells.map((cell, at) => cellXml(cell, `${String.fromCharCode(65 + at)}${n + 1}`))
    return `<row r="${n + 1}">${xml.join('')}</row>`
  })
  const merged = merges.map((range) => `<mergeCell ref="${range}"/>`)
  return `<worksheet><sheetData>${lines.join('')}</sheetData><mergeCells>${merged.join('')}</mergeCells></worksheet>`
}

/** A workbook with what the exports' library cannot write. */
export function xlsx(sheets: Sheet[], properties = ''): Buffer {
  const tabs = sheets.map(
    ({ name, state = 'visible' }, n) =>
      `<sheet name="${escaped(name ?? `Feuille ${n}`)}" state="${state}" r:id="r${n}"/>`,
  )
  const links = sheets.map((_, n) => `<Relationship Id="r${n}" Type="${RELATIONS}/worksheet" Target="s${n}.xml"/>`)
  return zipped({
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><workbookPr ${properties}/><sheets>${tabs.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}<Relationship Id="s" Type="${RELATIONS}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...Object.fromEntries(sheets.map((sheet, n) => [`xl/s${n}.xml`, sheetXml(sheet)])),
  })
}

/** A table of the style `hidden` is a hidden tab. */
export const ods = (tables: string): Buffer =>
  zipped({
    'content.xml': `<office:document-content><style:style style:name="hidden"><style:table-properties table:display="false"/></style:style><office:spreadsheet>${tables}</office:spreadsheet></office:document-content>`,
  })
