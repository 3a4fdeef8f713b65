import type { Row } from '#platform/sheets/model'
import type { Columns, LineFault } from '#shared/money/bank/statements'
import { cut, fold } from '#shared/platform/format'
import { amountIn, checkCurrency, dayIn, foreignIn, toCents, toDay, Unreadable } from './cells'
import { recognise } from './headings'
import { joinLabel } from './labels'
import type { Reading } from './model'
import { runningBalance, statedBalance, type Running } from './table-balance'

const MAX_COLUMNS = 200
const at = ({ cells }: Row, index: number | undefined): string => cells[index ?? -1] ?? ''
const amountCells = (row: Row, { amount, debit, credit }: Columns): string[] =>
  [amount, debit, credit].map((index) => at(row, index))
const labelOf = (row: Row, { label }: Columns): string => joinLabel(label.map((index) => at(row, index)))
const widthOf = ({ cells }: Row): number => cells.findLastIndex(Boolean) + 1

/** Some banks sign their debits and some do not. */
function centsOf(row: Row, columns: Columns): number {
  const [amount = '', debit = '', credit = ''] = amountCells(row, columns).map((text) => text.replace(/^[-–—]$/, ''))
  if (!debit && !credit) return amountIn(amount)
  const [out, into] = [debit ? amountIn(debit) : 0, credit ? amountIn(credit) : 0]
  if (out !== 0 && into !== 0) throw new Unreadable('Cette ligne a un débit et un crédit à la fois')
  return into - Math.abs(out)
}

const BALANCE = /^(ancien |nouveau )?solde( (crediteur|debiteur|initial|final|precedent))?( au [\d ]+)?$/

/** A balance or a total, which is no movement. */
function isSummary(row: Row, columns: Columns): boolean {
  if (toDay(at(row, columns.date))) return BALANCE.test(fold(labelOf(row, columns)))
  const first = fold(row.cells.find(Boolean) ?? '')
  if (BALANCE.test(first) || /^solde (au|en) /.test(first)) return true
  return /^(sous )?tota(l|ux)( (general|des|du) ?.*)?$/.test(first)
}

/** A spreadsheet set to American English writes 3/25/2026, and then 3/5/2026 cannot be trusted either. */
function isMonthFirst(rows: Row[], { date }: Columns): boolean {
  const pairs = rows.map((row) => /^(\d\d?)[/.-](\d\d?)[/.-]\d/.exec(at(row, date))?.slice(1).map(Number) ?? [])
  return pairs.some(([, second = 0]) => second > 12 && second <= 31) && pairs.every(([first = 0]) => first <= 12)
}

function currencyOf(preamble: Row[], header: Row | undefined, columns: Columns): string | undefined {
  const told = preamble.find(({ cells }) => /^(compte tenu en|devise)$/.test(fold(cells[0] ?? '')))?.cells[1]
  return (header && foreignIn(amountCells(header, columns).join(' '))) ?? told
}

/** Above the table, the one long number is the account's. */
const accountNumberIn = (preamble: Row[]): string | undefined =>
  /\b\d{5}[\dA-Z]{5,18}\b/.exec(preamble.flatMap(({ cells }) => cells).join(' '))?.[0]

function readBody(body: Row[], preamble: Row[], header: Row | undefined, columns: Columns): Reading {
  const lines: Running[] = []
  const errors: LineFault[] = []
  const summaries: Row[] = []
  const currency = currencyOf(preamble, header, columns)
  const monthFirst = isMonthFirst(body, columns)
  let isOtherTable = false

  for (const [index, row] of body.entries()) {
    const label = labelOf(row, columns)
    const date = at(row, columns.date)
    if (!toDay(date) && recognise(row.cells)) {
      // A header repeated on each page follows a line; that of another account follows its own title.
      isOtherTable ||= errors.length > 0 && errors.at(-1)?.line === body[index - 1]?.line
    } else if (isSummary(row, columns)) {
      if (!isOtherTable) summaries.push(row)
    } else
      try {
        if (isOtherTable) throw new Unreadable('Cette ligne est dans un second tableau : exportez un compte à la fois')
        if (header && widthOf(row) > header.cells.length)
          throw new Unreadable("Cette ligne a plus de colonnes que l'en-tête")
        if (monthFirst) throw new Unreadable(`Les dates de ce fichier, comme « ${date} », commencent par le mois`)
        checkCurrency(at(row, columns.currency) || currency)
        const balanceCents = toCents(at(row, columns.balance))
        lines.push({ date: dayIn(date), amountCents: centsOf(row, columns), label, balanceCents })
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error
        errors.push(error.at(row.line, label))
      }
  }

  const lastDate = lines
    .map(({ date }) => date)
    .toSorted()
    .at(-1)
  return {
    lines: lines.map(({ balanceCents, ...line }) => line),
    proofs: lines.map(({ balanceCents }) => ({ balanceCents })),
    errors,
    balance: lastDate ? (runningBalance(lines) ?? statedBalance([...preamble, ...summaries], lastDate)) : undefined,
    layout: columns.label.map((index) => (header && fold(at(header, index))) || index).join('+'),
    accountNumbers: [],
    accountNumber: accountNumberIn(preamble),
  }
}

/** Where the lines begin in a table whose header is not recognised, or which has none. */
function firstLine(rows: Row[], columns: Columns | undefined): number {
  const isDay = (text: string): boolean => toDay(text) !== undefined || /^\d+[/-]\d+[/-]\d+$/.test(text)
  const isAmount = (text: string): boolean => toCents(text) !== undefined
  // Two signs out of three, so that a faulty first line is named instead of passing for a title.
  const isLine = (row: Row): boolean =>
    columns
      ? [labelOf(row, columns), isDay(at(row, columns.date)), amountCells(row, columns).some(isAmount)].filter(Boolean)
          .length >= 2
      : widthOf(row) >= 3 && row.cells.some(isDay) && row.cells.some(isAmount)
  return Math.max(0, rows.findIndex(isLine))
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

/** Every row under the header gives a line or an error, unless it is a balance or a total. */
export function readTable(rows: Row[], chosen?: Columns): Reading {
  const found = rows.findIndex(({ cells }) => recognise(cells))
  const start = found >= 0 ? found + 1 : firstLine(rows, chosen)
  const above = rows[start - 1]
  const header = above && widthOf(above) >= 3 ? above : undefined
  const body = rows.slice(start)
  const columns = chosen ?? (header && recognise(header.cells))
  const table = { headings: describe(header, body), columns, header: header && fold(header.cells.join(' ')) }
  if (columns) return { ...readBody(body, rows.slice(0, start), header, columns), table }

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
