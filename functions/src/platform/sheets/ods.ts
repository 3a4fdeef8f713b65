import { sum } from '#shared/platform/money'
import { MAX_BYTES, MAX_CELLS, MAX_ROWS, SPARE_ROWS, tooLarge, tooManyRows, toText, type Tab } from './model'
import { walkXml, type Attributes } from './xml'

// The ODS readers on npm drop repeated header rows and grouped rows, or cannot tell a hidden tab.

const CELLS = ['table-cell', 'covered-table-cell']
/** A comment or a drawing lies inside the cell that it is tied to. */
const ASIDES = ['annotation', 'frame', 'custom-shape', 'shapes']
const SPACES: Attributes = { s: ' ', tab: ' ', 'line-break': '\n' }

/** A row takes the memory of this many cells. */
const ROW_WEIGHT = 20

const times = (count?: string): number => Math.max(1, Math.trunc(Number(count)) || 1)

/** A typed cell's value is in an attribute: its text is only how it is shown. */
function valueOf(cell: Attributes, text: string): string {
  if (cell['value-type'] === 'error') return toText(text)
  if (cell['date-value']) return toText(cell['date-value'].replace(/^(\d{4}-\d\d-\d\d)T.*/, '$1'))
  if (cell['boolean-value']) return toText(cell['boolean-value'] === 'true')
  const isNumber = cell.value && cell['value-type'] !== 'string' && !Number.isNaN(Number(cell.value))
  return toText(isNumber ? Number(cell.value) : text || cell['string-value'])
}

/** Blank cells and rows come as counts, up to a million: they are skipped, never expanded. */
export function readOds(content: string): Tab[] {
  const tabs: Required<Tab>[] = []
  const hiddenStyles = new Set<string | undefined>()
  let style: string | undefined
  let [line, column, rowCount, asides, paragraphs] = [1, 0, 1, 0, 0]
  let [cell, text, cells]: [Attributes, string, string[]] = [{}, '', []]
  let [cellsRead, charactersRead] = [0, 0]

  function open(name: string, attributes: Attributes): void {
    if (ASIDES.includes(name)) asides++
    if (asides > 0) return
    if (name === 'style') style = attributes.name
    else if (name === 'table-properties' && attributes.display === 'false') hiddenStyles.add(style)
    else if (name === 'table') {
      tabs.push({
        name: attributes.name ?? '',
        rows: [],
        merges: [],
        isHidden: hiddenStyles.has(attributes['style-name']),
      })
      line = 1
    } else if (name === 'table-row') [cells, column, rowCount] = [[], 0, times(attributes['number-rows-repeated'])]
    else if (CELLS.includes(name)) [cell, text] = [attributes, '']
    else if (name === 'p') paragraphs++
    else if (Object.hasOwn(SPACES, name)) text += SPACES[name]
  }

  function closeCell(value: string): void {
    const end = column + times(cell['number-columns-repeated'])
    if (value) {
      cellsRead += (end - cells.length + (cells.length === 0 ? ROW_WEIGHT : 0)) * rowCount
      charactersRead += value.length * (end - column) * rowCount
      if (rowCount > MAX_ROWS) throw tooManyRows()
      if (cellsRead > MAX_CELLS || charactersRead > MAX_BYTES) throw tooLarge('Une fois décompressé, le fichier')
      while (cells.length < end) cells.push(cells.length < column ? '' : value)
      const [height, width] = [times(cell['number-rows-spanned']), times(cell['number-columns-spanned'])]
      if (height * width > 1)
        tabs.at(-1)?.merges.push({ line, lastLine: line + height - 1, column, lastColumn: column + width - 1 })
    }
    column = end
  }

  function closeRow(): void {
    const rows = tabs.at(-1)?.rows ?? []
    if (cells.length > 0) for (let n = 0; n < rowCount; n++) rows.push({ line: line + n, cells })
    if (rows.length > MAX_ROWS + SPARE_ROWS) throw tooManyRows()
    line += rowCount
  }

  function close(name: string): void {
    if (ASIDES.includes(name)) asides--
    else if (asides > 0) return
    else if (name === 'p') [paragraphs, text] = [paragraphs - 1, `${text}\n`]
    // LibreOffice keeps what a merge has covered, and shows none of it.
    else if (CELLS.includes(name)) closeCell(name === 'table-cell' ? valueOf(cell, text) : '')
    else if (name === 'table-row') closeRow()
  }

  walkXml(content, { open, close, text: (words) => (text += paragraphs > 0 && asides === 0 ? words : '') })
  if (sum(tabs.map((tab) => widthOf(tab) * tab.rows.length)) > MAX_CELLS)
    throw tooLarge('Une fois décompressé, le fichier')
  return tabs.map(asRectangle)
}

const widthOf = ({ rows }: Tab): number => rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0)

/** As a spreadsheet shows them, rows do not end at their last value. */
function asRectangle(tab: Tab): Tab {
  const width = widthOf(tab)
  const padded = (cells: string[]): string[] => Array.from({ length: width }, (_, index) => cells[index] ?? '')
  return { ...tab, rows: tab.rows.map(({ line, cells }) => ({ line, cells: padded(cells) })) }
}
