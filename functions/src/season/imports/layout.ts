import { invalid } from '#platform/errors'
import { SPARE_ROWS, type Row, type SheetFile, type Table } from '#platform/sheets/model'
import { cut } from '#shared/platform/format'
import { MAX_COLUMNS, type ImportChoices, type ImportLayout } from '#shared/season/imports/imports'
import { countKnown, givesNames, kindOf, matchColumns } from './columns'

const SAMPLES = 3

const cellsOf = (row?: Row): string[] => row?.cells.slice(0, MAX_COLUMNS) ?? []
const hasNames = (row?: Row): boolean => givesNames(matchColumns(cellsOf(row)))

/** The row that names most fields; failing that the first full one, unless it looks like a person. */
function findHeader({ rows }: Table): Row | undefined {
  const top = rows.slice(0, SPARE_ROWS)
  const scores = top.map((row) => countKnown(cellsOf(row)) + (hasNames(row) ? MAX_COLUMNS : 0))
  const best = Math.max(...scores)
  if (best > 1) return top[scores.indexOf(best)]
  const first = top.find(({ cells }) => cells.filter(Boolean).length > 1)
  return first?.cells.some((cell) => /@|\d{4}/.test(cell)) ? undefined : first
}

function chooseTable({ tables }: SheetFile, tab?: string): Table {
  const table = tab
    ? tables.find(({ name }) => name === tab)
    : (tables.find((each) => hasNames(findHeader(each))) ?? tables[0])
  if (!table) throw invalid({ tab: `L'onglet « ${tab} » n'existe pas, ou il est vide` })
  return table
}

function chooseHeader(table: Table, line?: number): Row | undefined {
  if (line === undefined) return findHeader(table)
  const header = table.rows.find((row) => row.line === line)
  if (!header && line > 0) throw invalid({ headerLine: `La ligne ${line} est vide` })
  return header
}

function samplesOf(rows: Row[], index: number): string[] {
  const samples = new Set<string>()
  for (const { cells } of rows) if (cells[index] && samples.add(cut(cells[index], 40)).size === SAMPLES) break
  return [...samples]
}

/** Where the people are in a file and what each column holds, as detected or as chosen. */
export function layOut(file: SheetFile, choices: ImportChoices): { layout: ImportLayout; header?: Row; rows: Row[] } {
  const table = chooseTable(file, choices.tab)
  const header = chooseHeader(table, choices.headerLine)
  const rows = table.rows.filter(({ line }) => line > (header?.line ?? 0))
  const headers = cellsOf(header)
  const fields = choices.columns ?? matchColumns(headers)
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), headers.length)
  const layout: ImportLayout = {
    format: file.format,
    encoding: file.encoding,
    separator: file.separator,
    kind: kindOf(headers),
    tab: table.name,
    tabs: file.tables.flatMap(({ name }) => name ?? []),
    headerLine: header?.line ?? 0,
    firstLines: table.rows
      .filter(({ line }, index) => index < 10 || line === header?.line)
      .map(({ line, cells }) => ({ line, text: cut(cells.filter(Boolean).join(', '), 60) })),
    columns: Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, index) => ({
      header: cut(headers[index] ?? '', 80),
      field: fields[index] ?? null,
      samples: samplesOf(rows, index),
    })),
  }
  return { layout, header, rows }
}
