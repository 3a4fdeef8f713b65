import { columns as columnsSchema, type Columns } from '#shared/money/bank/statements'
import { fold } from '#shared/platform/format'
import { foreignIn } from './cells'

// Folded headings, the preferred one first. They cover the banks that the manual lists, and those that word it alike.

const DATE = [/^date( de)? comptab\w+$/, /^date$/, /^date( de l| d| de)? operation$/]
const LABEL = [/^libelle( de l| d)? operation$/, /^libelle$/, /^(libelle|intitule|description)\b/]
const DETAIL = [/^(details?( de l ecriture)?|informations complementaires|motif)$/]
const CURRENCY = [/^(devise|monnaie)$/]

/** With or without a currency: `Débit Euros`, `Montant(EUROS)`. */
const money = (name: string): RegExp[] => [
  new RegExp(`^${name}( de l operation)?( en)?( eur| euros?)?$`),
  new RegExp(`^${name}( en)? (\\w{3}|francs|dollars)$`),
]
const [AMOUNT, DEBIT, CREDIT, BALANCE] = [money('montant'), money('debit'), money('credit'), money('solde')]

/** The columns that a row names, if it is a header. */
export function recognise(cells: string[]): Columns | undefined {
  const headings = cells.map(fold)
  const find = (patterns: RegExp[]): number | undefined =>
    patterns.map((pattern) => headings.findIndex((heading) => pattern.test(heading))).find((index) => index >= 0)
  const date = find(DATE)
  if (date === undefined) return undefined

  const [debit, credit, balance] = [find(DEBIT), find(CREDIT), find(BALANCE)]
  return columnsSchema.safeParse({
    date,
    label: [find(LABEL), find(DETAIL)].filter((index) => index !== undefined),
    ...(debit !== undefined && credit !== undefined ? { debit, credit } : { amount: find(AMOUNT) }),
    balance: balance !== undefined && foreignIn(cells[balance] ?? '') ? undefined : balance,
    currency: find(CURRENCY),
  }).data
}
