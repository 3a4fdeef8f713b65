import { invalid } from '#platform/errors'
import { fillDown, titlesOver, type FilledRow } from '#platform/sheets/merges'
import { SPARE_ROWS, type Row, type SheetFile, type Table } from '#platform/sheets/model'
import { cut, fold } from '#shared/platform/format'
import { MAX_COLUMNS, type ImportChoices, type ImportLayout } from '#shared/season/imports/imports'
import { countKnown, givesNames, kindOf, matchColumns, namesSomeone, underTitle, type Columns } from './columns'
import { holdsTwoNames, orderOf } from './names'

const SAMPLES = 3

const cellsOf = (row?: Row): string[] => row?.cells.slice(0, MAX_COLUMNS) ?? []
const hasNames = (row?: Row): boolean => givesNames(matchColumns(cellsOf(row)))

/** The row that names most fields; failing that the first full one, unless it looks like a person. */
function findHeader({ rows }: Table): Row | undefined {
  const top: FilledRow[] = rows.slice(0, SPARE_ROWS)
  const scores = top.map((row) => countKnown(cellsOf(row)) + (hasNames(row) ? MAX_COLUMNS : 0))
  const best = Math.max(...scores)
  const rank = scores.indexOf(best)
  // Of a header on two lines, the lower has the details.
  if (best > 1) return top[top[rank + 1]?.mergedFrom ? rank + 1 : rank]
  const alone = top.find(({ cells }) => countKnown(cells) === 1 || cells.some(namesSomeone))
  if (alone && top.every(({ cells }) => cells.filter(Boolean).length === 1)) return alone
  const first = top.find(({ cells }) => cells.filter(Boolean).length > 1)
  return first?.cells.some((cell) => /@|\d{4}/.test(cell)) ? undefined : first
}

function chooseTable(file: SheetFile, tab?: string): Table {
  const tables = file.tables.map((table) => ({ ...table, rows: fillDown(table) }))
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

const columnOf = (rows: Row[], index: number): string[] => rows.flatMap(({ cells }) => cells[index] || [])

/** With no column for first names, `Nom` or `Adhérent` holds both if nearly all its cells have two. */
function detectColumns(headers: string[], rows: Row[]): Columns {
  const columns = matchColumns(headers)
  // Under a bare « Statut », Poona's words tell a dossier's state.
  const isState = (index: number): boolean =>
    columnOf(rows.slice(0, SPARE_ROWS), index).some((cell) => /^dossier (?:finalis|annul)/i.test(cell))
  const state = columns.findIndex(
    (field, index) => !field && /^(?:etat|statut|dossier)/.test(fold(headers[index] ?? '')) && isState(index),
  )
  if (state >= 0 && !columns.includes('fileState')) columns[state] = 'fileState'
  if (columns.includes('firstName') || columns.includes('fullName')) return columns
  const index = columns.includes('lastName') ? columns.indexOf('lastName') : headers.findIndex(namesSomeone)
  const names = columnOf(rows.slice(0, SPARE_ROWS), index)
  return names.filter(holdsTwoNames).length > names.length * 0.6 ? columns.with(index, 'fullName') : columns
}

/** Where the people are in a file and what each column holds, as detected or as chosen. */
export function layOut(
  file: SheetFile,
  choices: ImportChoices,
): { layout: ImportLayout; header?: Row; rows: FilledRow[] } {
  const table = chooseTable(file, choices.tab)
  const header = chooseHeader(table, choices.headerLine)
  const rows = table.rows.filter(({ line }) => line > (header?.line ?? 0))
  const titles = header ? titlesOver(table, { ...header, cells: cellsOf(header) }) : []
  const headers = cellsOf(header).map((cell, index) => underTitle(cell, titles[index]))
  const fields = choices.columns ?? detectColumns(headers, rows)
  const both = fields.indexOf('fullName')
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), headers.length)
  const layout: ImportLayout = {
    format: file.format,
    encoding: file.encoding,
    separator: file.separator,
    kind: kindOf(headers),
    nameOrder: choices.nameOrder ?? orderOf(headers[both] ?? '', columnOf(rows, both)),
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
