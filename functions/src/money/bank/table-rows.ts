// Sorts the rows under a table's header into movements, balances, rows left out and faults.
import type { Row } from '#platform/sheets/model'
import type { LineFault } from '#shared/money/bank/statements'
import { fold } from '#shared/platform/format'
import { amountIn, checkCurrency, dayIn, splitSide, toBalance, toDay, Unreadable } from './cells'
import { isMonthFirst } from './day-order'
import type { Written } from './direction'
import { recognise, type AllColumns } from './headings'
import { isLclBalance } from './headless'
import { joinLabel } from './labels'
import { isSummaryLabel, NO_MOVEMENT, sideImplied, sideNamed, whyUnsettled } from './words'

export const at = ({ cells }: Row, index: number | undefined): string => cells[index ?? -1] ?? ''
export const widthOf = ({ cells }: Row): number => cells.findLastIndex(Boolean) + 1
const figureAt = (row: Row, index: number | undefined): string => at(row, index).replace(/^[-–—]$/, '')

/** With no header to go by, a label that is only a number or nothing takes the row's other words. */
function labelOf(row: Row, { label }: AllColumns, hasHeader: boolean): string {
  const text = joinLabel(label.map((index) => at(row, index)))
  if (hasHeader || /\p{L}/u.test(text)) return text
  return joinLabel([...row.cells.filter((cell) => /\p{L}{4}/u.test(cell) && !toDay(cell) && !sideNamed(cell)), text])
}

function amountOf(row: Row, columns: AllColumns): Pick<Written, 'amountCents' | 'side'> {
  const [debit, credit] = [figureAt(row, columns.debit), figureAt(row, columns.credit)]
  if (debit || credit) {
    const [out, into] = [debit ? amountIn(debit) : 0, credit ? amountIn(credit) : 0]
    if (out !== 0 && into !== 0) throw new Unreadable('Cette ligne a un débit et un crédit à la fois')
    return out === 0 ? { amountCents: into, side: 'in' } : { amountCents: out, side: 'out' }
  }
  const [figure, side] = splitSide(figureAt(row, columns.amount))
  const told = at(row, columns.direction)
  const inColumn = columns.direction === undefined ? undefined : (sideNamed(told) ?? sideImplied(told) ?? null)
  return { amountCents: amountIn(figure), side: side ?? inColumn ?? (figure.startsWith('+') ? 'in' : inColumn) }
}

/** A balance or a total, which is no movement. */
function isSummary(row: Row, columns: AllColumns, label: string, hasHeader: boolean): boolean {
  if (isLclBalance(row) && !(hasHeader && /\p{L}{2}/u.test(label))) return true
  if (toDay(at(row, columns.date))) return isSummaryLabel(label) || (!label && row.cells.some(isSummaryLabel))
  const first = fold(row.cells.find(Boolean) ?? '')
  return (
    [first, label].some(isSummaryLabel) || /^solde (au|en) |^(sous )?tota(l|ux)( (general|des|du) ?.*)?$/.test(first)
  )
}

interface Sorted {
  written: Written[]
  summaries: Row[]
  leftOut: LineFault[]
  errors: LineFault[]
}

export function sortRows(body: Row[], columns: AllColumns, header?: Row, currency?: string): Sorted {
  const { written, summaries, leftOut, errors }: Sorted = { written: [], summaries: [], leftOut: [], errors: [] }
  const monthFirst = isMonthFirst(body.map((row) => at(row, columns.date)))
  let isOtherTable = false

  function read(row: Row, label: string): Written {
    const date = at(row, columns.date)
    if (isOtherTable) throw new Unreadable('Cette ligne est dans un second tableau : exportez un compte à la fois')
    if (header && widthOf(row) > header.cells.length)
      throw new Unreadable("Cette ligne a plus de colonnes que l'en-tête")
    if (monthFirst) throw new Unreadable(`Les dates de ce fichier, comme « ${date} », commencent par le mois`)
    checkCurrency(at(row, columns.currency) || currency)
    const movement = { line: row.line, date: dayIn(date), label, ...amountOf(row, columns) }
    if (!label && (row === body[0] || row === body.at(-1)) && !at(row, columns.type) && !at(row, columns.balance))
      throw new Unreadable("Cette ligne n'a pas de libellé : au bord du tableau, c'est sans doute un solde")
    const fee = figureAt(row, columns.fee)
    const balanceCents = toBalance(at(row, columns.balance))
    return { ...movement, type: at(row, columns.type), feeCents: fee ? amountIn(fee) : 0, balanceCents }
  }

  for (const [index, row] of body.entries()) {
    const label = labelOf(row, columns, Boolean(header))
    const unsettled = whyUnsettled(at(row, columns.state))
    if (!toDay(at(row, columns.date)) && recognise(row.cells)) {
      // A header repeated on each page follows a line; that of another account follows its own title.
      isOtherTable ||= errors.length > 0 && errors.at(-1)?.line === body[index - 1]?.line
    } else if (isSummary(row, columns, label, Boolean(header))) {
      const [date, balanceCents] = [toDay(at(row, columns.date)), toBalance(at(row, columns.balance))]
      if (!isOtherTable && date && balanceCents !== undefined && !/tota|venir|dispo/i.test(label))
        written.push({ line: row.line, date, label, amountCents: 0, balanceCents, isBalance: true })
      else if (!isOtherTable) summaries.push(row)
      leftOut.push(new Unreadable(NO_MOVEMENT).at(row.line, joinLabel(row.cells)))
    } else if (unsettled) leftOut.push(new Unreadable(unsettled).at(row.line, label))
    else
      try {
        written.push(read(row, label))
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error
        errors.push(error.at(row.line, label))
      }
  }
  // Where only some amounts bear a letter, the others' direction is not known.
  const hasSides = written.some(({ side }) => side)
  return {
    written: written.map((row) => ({ ...row, side: row.side ?? (hasSides ? null : row.side) })),
    summaries,
    leftOut,
    errors,
  }
}
