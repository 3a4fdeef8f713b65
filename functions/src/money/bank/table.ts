import type { Row } from '#platform/sheets/model'
import type { Columns, LineFault, StatementSource } from '#shared/money/bank/statements'
import { cut, fold } from '#shared/platform/format'
import { foreignIn, splitSide, toCents, toDay } from './cells'
import { mayBeMonthFirst } from './day-order'
import { withFees, withSigns, type Written } from './direction'
import { completed, recognise, type AllColumns } from './headings'
import { isLclBalance, recogniseRows } from './headless'
import { joinLabel } from './labels'
import type { Reading } from './model'
import { gapsIn, isConstant, isLineByLine, runningBalance, type Running } from './running-balance'
import { bareBalance, closingAmong, disagreements, statedBalances } from './table-balance'
import { at, sortRows, widthOf } from './table-rows'

const MAX_COLUMNS = 200
const amountCells = (row: Row, { amount, debit, credit }: Columns): string[] =>
  [amount, debit, credit].map((index) => at(row, index))
const byLine = (...faults: LineFault[][]): LineFault[] => faults.flat().sort((a, b) => a.line - b.line)

function currencyOf(preamble: Row[], header: Row | undefined, columns: Columns): string | undefined {
  const told = preamble.find(({ cells }) => /^(compte tenu en|devise)$/.test(fold(cells[0] ?? '')))?.cells[1]
  return (header && foreignIn(amountCells(header, columns).join(' '))) ?? told
}

/** Above the table, the one long number is the account's. BNP masks all but its end, and LCL puts it by a balance. */
const accountNumberIn = (preamble: Row[], body: Row[]): string | undefined =>
  /\b\d{5}[\dA-Z]{5,18}\b|(?<=\*\*)\d{4}\b/.exec(preamble.flatMap(({ cells }) => cells).join(' '))?.[0] ??
  [...preamble, ...body].find(isLclBalance)?.cells[3]?.replaceAll(' ', '')

/** A fee is a line of its own, so that the payment keeps the amount that the books know. */
function linesOf({ feeCents = 0, ...row }: Written): Running[] {
  if (feeCents === 0) return row.isBalance ? [] : [row]
  const fee = { ...row, amountCents: -feeCents, label: joinLabel([`Frais : ${row.label}`]) }
  const balanceCents = row.balanceCents === undefined ? undefined : row.balanceCents + feeCents
  return row.amountCents === 0 ? [fee] : [{ ...row, balanceCents }, fee]
}

function doubtfulDays(body: Row[], { date }: Columns): LineFault[] {
  const first = body.find((row) => toDay(at(row, date)))
  if (!first || !mayBeMonthFirst(body.map((row) => at(row, date)))) return []
  const message = `Les dates comme « ${at(first, date)} » sont lues le jour en premier, sur plusieurs mois : vérifiez qu'elles ne commencent pas par le mois`
  return [{ line: first.line, message }]
}

function readBody(body: Row[], preamble: Row[], header: Row | undefined, columns: AllColumns): Reading {
  const sorted = sortRows(body, columns, header, currencyOf(preamble, header, columns))
  const isIdle = isConstant(sorted.written)
  const signed = withSigns(sorted.written.map((row) => (isIdle ? { ...row, balanceCents: undefined } : row)))
  const [moves, lines] = [withFees(signed.rows), signed.rows.flatMap(linesOf)]
  const errors = byLine(sorted.errors, signed.errors)

  const lastDate = lines.reduce((latest, { date }) => (date > latest ? date : latest), '')
  const stated = lastDate ? statedBalances(preamble, sorted.summaries, columns, lastDate) : []
  const [running, closing] = [runningBalance(moves), closingAmong(stated, lastDate)]
  // A later balance may be that of the day of the download.
  const compared = running
    ? [
        ...stated.filter(({ date }) => date <= lastDate),
        {
          ...running,
          isOpening: false,
          isEndOfDay: true,
          line: moves.findLast(({ date }) => date === lastDate)?.line ?? 1,
        },
      ]
    : stated
  const gaps = gapsIn(moves, errors)
  const totals = errors.length + gaps.length > 0 ? [] : disagreements(compared, lines)
  const doubts = lines.length > 0 ? doubtfulDays(body, columns) : []
  // A spreadsheet that puts the month first writes no decimal comma.
  const isFrench = body.some((row) => amountCells(row, columns).some((cell) => /,\d\d?(?!\d)/.test(cell)))
  // Boursorama gives each line its day's balance, which changes until that day is over.
  const proves = isLineByLine(moves) && !(header && fold(at(header, columns.balance)) === 'accountbalance')
  return {
    lines: lines.map(({ date, amountCents, label }) => ({ date, amountCents, label })),
    proofs: lines.map(({ balanceCents }) => (proves ? { balanceCents } : {})),
    errors,
    leftOut: sorted.leftOut,
    notes: byLine(isFrench ? doubts : [], signed.notes),
    contradictions: byLine(isFrench ? [] : doubts, signed.contradictions, gaps, totals),
    balance: running ?? (closing && { date: closing.date, amountCents: closing.amountCents }),
    layout: columns.label.map((index) => (header ? fold(at(header, index)) || index : `column ${index}`)).join('+'),
    accountNumbers: [],
    accountNumber: accountNumberIn(preamble, body),
  }
}

const isDay = (text: string): boolean => toDay(text) !== undefined || /^\d+[/-]\d+[/-]\d+$/.test(text)
const isAmount = (text: string): boolean => toCents(splitSide(text)[0]) !== undefined

/** Where the lines begin in a table whose header is not recognised, or which has none. */
function firstLine(rows: Row[], columns: Columns | undefined): number {
  // Two signs out of three, so that a faulty first line is named instead of passing for a title.
  const isLine = (row: Row): boolean =>
    columns
      ? [
          columns.label.some((index) => at(row, index)),
          isDay(at(row, columns.date)),
          amountCells(row, columns).some(isAmount),
        ].filter(Boolean).length >= 2
      : widthOf(row) >= 3 && row.cells.some(isDay) && row.cells.some(isAmount)
  const start = Math.max(0, rows.findIndex(isLine))
  const [first, second] = rows.slice(start)
  // The account's row is told from a line that starts with a long number by the next one, which is not like it.
  return first && bareBalance(first) && !(second && bareBalance(second)) && !isDay(at(first, columns?.date))
    ? start + 1
    : start
}

function describe(header: Row | undefined, body: Row[]): string[] {
  const sample = body.slice(0, 20)
  const width = Math.min(MAX_COLUMNS, Math.max(...[header, ...sample].map((row) => (row ? widthOf(row) : 0))))
  return Array.from({ length: width }, (_, index) => {
    const name = cut(header?.cells[index] ?? '', 40) || `Colonne ${index + 1}`
    const example = sample.map((row) => at(row, index)).find(Boolean)
    return example ? `${name} : ${cut(joinLabel([example]), 24)}` : name
  })
}

/** What stays from month to month in a file with no header: how many columns, and which hold days. */
function shapeOf(body: Row[]): string {
  const sample = body.slice(0, 50)
  const width = Math.max(0, ...sample.map(({ cells }) => cells.length))
  const isDated = (index: number): boolean =>
    sample.filter((row) => /\D/.test(at(row, index)) && isDay(at(row, index))).length > sample.length / 2
  return Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, index) => (isDated(index) ? 'day' : '-')).join(';')
}

function findHeader(rows: Row[], chosen?: Columns): { start: number; header?: Row; columns?: Columns } {
  const found = rows.findIndex(({ cells }) => recognise(cells))
  const named = rows[found]
  if (named) return { start: found + 1, header: named, columns: chosen ?? recognise(named.cells) }
  const guessed = chosen ?? recogniseRows(rows)
  const start = firstLine(rows, guessed)
  const above = rows[start - 1]
  const isHeader =
    above &&
    above.cells.filter(Boolean).length >= 3 &&
    !above.cells.some((cell) => isAmount(cell) || /\d[/.-]\d+[/.-]\d/.test(cell))
  // Under headings that are not known, a bank's shape is a coincidence.
  return isHeader ? { start, header: above, columns: chosen } : { start, columns: guessed }
}

/** Every row under the header gives a line, an error, or the reason for which it is left out. */
export function readTable(rows: Row[], choices: Pick<StatementSource, 'columns' | 'accountNumber'> = {}): Reading {
  const { start, header, columns: given } = findHeader(rows, choices.columns)
  const body = rows.slice(start)
  const table = {
    headings: describe(header, body),
    header: header && fold(header.cells.join(' ')),
    shape: shapeOf(body),
  }
  if (!given) {
    const message =
      'Les colonnes de ce fichier ne sont pas reconnues : indiquez celles de la date, du libellé et du montant.'
    return {
      lines: [],
      errors: [{ line: (header ?? rows[0])?.line ?? 1, message }],
      layout: '',
      table,
      accountNumbers: [],
    }
  }

  const dated = body.filter((row) => toDay(at(row, given.date)))
  const columns = completed(
    given,
    header?.cells ?? [],
    dated.slice(0, 200).map(({ cells }) => cells),
  )
  const accountOf = (row: Row): string => cut(at(row, columns.account), 100)
  const accountNumbers = [...new Set(dated.map(accountOf))].filter(Boolean)
  const number = accountNumbers.length > 1 ? choices.accountNumber : accountNumbers[0]
  const own = body.filter((row) => !number || [number, ''].includes(accountOf(row)))
  // The balances of several accounts make no chain.
  const read = accountNumbers.length > 1 && !number ? { ...columns, balance: undefined } : columns
  const reading = readBody(own, rows.slice(0, start), header, read)
  const accountNumber = number && /\d{5}/.test(number) ? number : reading.accountNumber
  return { ...reading, accountNumbers, accountNumber, table: { ...table, columns } }
}
