import { CsvError, parse } from 'csv-parse/sync'
import { cleanCell, MAX_ROWS, SPARE_ROWS, tooManyRows, unreadable, type Row } from './model'

/** The first wins a tie: in a French file, commas are also in amounts and addresses. */
const SEPARATORS = [';', '\t', ',', '|']
const SAMPLE_CHARACTERS = 16_384

/** Spreadsheets keep a leading zero with `="0123"` or `'0123`. */
const unwrap = (cell: string): string => cell.replace(/^="(.*)"$/, '$1').replace(/^'(?=[=+\-@\d])/, '')

/** Fills `rows` as it goes, so that a caller keeps what came before a fault. */
function parseInto(rows: Row[], text: string, delimiter: string): void {
  parse(text, {
    delimiter,
    record_delimiter: '\n',
    ltrim: delimiter !== '\t',
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true,
    on_record(record, { lines }) {
      const cells = record.map((cell) => unwrap(cleanCell(cell)))
      const spanned = record.reduce((sum, cell) => sum + cell.split('\n').length - 1, 0)
      if (cells.some(Boolean)) rows.push({ line: lines - spanned, cells })
      if (rows.length > MAX_ROWS + SPARE_ROWS) throw tooManyRows()
      return null
    },
  })
}

/** By the rows that each one splits: Papa Parse's guess fails under a title line, and csv-parse's on an accent. */
function findSeparator(text: string, isHeader?: (cells: string[]) => boolean): string {
  const sample = text.trimStart().slice(0, SAMPLE_CHARACTERS)
  const scores = SEPARATORS.map((separator) => {
    const rows: Row[] = []
    try {
      if (sample.includes(separator)) parseInto(rows, sample, separator)
    } catch {
      // The sample may end inside quotes.
    }
    const split = rows.filter(({ cells }) => cells.length > 1)
    return split.length + (isHeader && split.some(({ cells }) => isHeader(cells)) ? SAMPLE_CHARACTERS : 0)
  })
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ';'
}

export function readCsv(whole: string, isHeader?: (cells: string[]) => boolean): { rows: Row[]; separator: string } {
  const declared = /^"?sep=(.)"?(?=\n)/i.exec(whole)
  // A spreadsheet may save a million rows of bare separators, which are slow to parse.
  const text = whole.slice(declared?.[0].length).replace(/^[;,\t ]+$/gm, '')
  const separator = declared?.[1] ?? findSeparator(text, isHeader)
  const rows: Row[] = []
  try {
    parseInto(rows, text, separator)
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    throw unreadable(`Un guillemet (") est mal placé ou jamais refermé, vers la ligne ${(rows.at(-1)?.line ?? 0) + 1}.`)
  }
  return { rows, separator }
}
