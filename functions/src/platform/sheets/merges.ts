import { MAX_CELLS, unreadable, type Row, type Table } from './model'

export interface FilledRow extends Row {
  /** By column, the line that a merged cell begins on. */
  mergedFrom?: Map<number, number>
}

/**
 * Gives each row the cells that were merged down over it, such as the name that siblings share. It is left to each
 * reader, since an amount must not count twice.
 */
export function fillDown({ rows, merges = [] }: Table): FilledRow[] {
  const tall = merges.filter(({ line, lastLine }) => lastLine > line)
  if (tall.length === 0) return rows
  const filled: FilledRow[] = rows.map((row) => ({ ...row, cells: [...row.cells] }))
  const ranks = new Map(rows.map(({ line }, rank) => [line, rank]))
  let covered = 0
  for (const { line, lastLine, column } of tall) {
    let rank = ranks.get(line) ?? rows.length
    const value = rows[rank]?.cells[column]
    for (let row = filled[++rank]; value && row && row.line <= lastLine; row = filled[++rank]) {
      if (++covered > MAX_CELLS / 10) throw unreadable('Ce classeur a trop de cellules fusionnées.')
      row.cells[column] = value
      row.mergedFrom = (row.mergedFrom ?? new Map<number, number>()).set(column, line)
    }
  }
  return filled
}

/** By column, the title that is merged across several headers, on the line above them. */
export function titlesOver({ rows, merges = [] }: Table, header: Row): string[] {
  const above = merges.filter(({ lastLine, column, lastColumn }) => lastLine === header.line - 1 && lastColumn > column)
  return header.cells.map((_, index) => {
    const merge = above.find(({ column, lastColumn }) => column <= index && index <= lastColumn)
    return (merge && rows.find(({ line }) => line === merge.line)?.cells[merge.column]) ?? ''
  })
}
