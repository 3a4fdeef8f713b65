// The banks whose files have no header, known by the shape of their rows.
import type { Row } from '#platform/sheets/model'
import type { Columns } from '#shared/money/bank/statements'
import { fold } from '#shared/platform/format'
import { toCents, toDay } from './cells'

const isDay = (text = ''): boolean => toDay(text) !== undefined
const isAmount = (text = ''): boolean => toCents(text) !== undefined
const isWords = (text = ''): boolean => /\p{L}/u.test(text) && !isAmount(text) && !isDay(text)

/** LCL writes a balance like a line, with the branch and the account in place of a type and a label. */
export function isLclBalance({ cells: [day, amount, type, account = '', debit, credit] }: Row): boolean {
  const isAccount =
    /^\d{3,5} ?\d{5,7}[A-Z]$/.test(account) ||
    (/\d \d/.test(account) && !debit && !credit && !/\p{L}{2}/u.test(account))
  return isAccount && !type && isDay(day) && isAmount(amount)
}

const isLclLine = ({ cells: [day, amount, type = '', cheque = '', debit, credit] }: Row): boolean =>
  isDay(day) &&
  isAmount(amount) &&
  /^(|virement|carte|cheque|prelevement|retrait.*|remise.*|especes)$/.test(fold(type)) &&
  /^\d*$/.test(cheque) &&
  (isWords(debit) || isWords(credit) || (Boolean(type) && Boolean(cheque)))

const isBnpLine = ({ cells }: Row): boolean =>
  isDay(cells[0]) && isWords(cells[3]) && cells.slice(1, 3).every((cell) => !cell || isWords(cell))

const LAYOUTS: [Columns, (row: Row) => boolean][] = [
  [{ date: 0, label: [3, 4, 5], amount: 1 }, (row) => isLclLine(row) || isLclBalance(row)],
  [{ date: 0, label: [3], amount: 5 }, (row) => isBnpLine(row) && isDay(row.cells[4]) && isAmount(row.cells[5])],
  [{ date: 0, label: [3], amount: 4 }, (row) => isBnpLine(row) && isAmount(row.cells[4])],
]

export function recogniseRows(rows: Row[]): Columns | undefined {
  const dated = rows.filter(({ cells }) => isDay(cells[0])).slice(0, 200)
  const [columns] = LAYOUTS.find(([, fits]) => dated.filter(fits).length > dated.length / 2) ?? []
  // A column inserted by hand pushes LCL's label of a credit one further.
  if (columns?.amount === 1)
    return dated.some(({ cells }) => isWords(cells[6])) ? { ...columns, label: [3, 4, 5, 6] } : columns
  // With more figures after the amount, it could be a column of debits.
  const after = (columns?.amount ?? 0) + 1
  return dated.some(({ cells }) => isAmount(cells[after])) ? undefined : columns
}
