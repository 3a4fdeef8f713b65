import { columns as columnsSchema, type Columns } from '#shared/money/bank/statements'
import { fold } from '#shared/platform/format'
import { foreignIn, toCents } from './cells'
import { sideImplied, sideNamed } from './words'

// Folded headings, the preferred one first. They cover the banks that the manual lists, and those that word it alike.

/** An online bank's balances follow the day on which a payment was settled, not the one on which it was made. */
const DATE = [
  /^date( de)? comptab\w+$|^booking date$/,
  /^date$/,
  /^(date de (la valeur|reglement)|(settlement|value) date) local$/,
  /^date de (la valeur|reglement) utc$|^settlement date( utc)?$/,
  /^(date de fin|completed date|date completed)( utc)?$/,
  /^date( de la| de l| d| de)? ?(op|ope|operation|transaction)( local| utc)?$|^(operation|transaction) date( local| utc)?$/,
  /^date( de)? valeur$/,
]
const WORDING = /^(libelle|intitule|description)\b(?!.*\b(compte|categorie)$)/
const LABEL = [/^libelle( de l| d)? operation$/, /^libelle$/, WORDING, /^label$/]
const SHORTENED = / (court|simplifie)$/
const PARTY = [/^(nom de la )?contrepartie$|^counterparty?( name)?$|^partner name$|^(tiers|beneficiaire)$/]
const DETAIL = /^(details?( de l ecriture)?|informations complementaires|complement( de libelle)?|motif|communication)$/
const REFERENCE = [/^(payment )?reference$/]
const CURRENCY = [/^(devise|monnaie|currency|payment currency)$/]
const DIRECTION = [
  /^(sens|signe|direction|side)( d\w* \w+( operation)?)?$|^(d c|c d|dc|debit (ou )?credit|credit (ou )?debit)$/,
]
const TYPE = [
  /^(type|nature)( de la| de l| d| de)?( operation| transaction| mouvement)?$|^(transaction|operation) type$/,
]
const STATE = [/^(etat|statut|state|status)( de la| de l)?( operation| transaction)?$/]
const ACCOUNT = [/^(accountnum|iban du compte|account iban|(numero|n) d[eu] compte)$/, /^(produit|product|account)$/]

/** With or without a currency: `Débit Euros`, `Montant(EUROS)`. */
const money = (name: string): RegExp[] => [
  new RegExp(`^(${name})( de l operation| operation)?( en)?( eur| euros?)?$`),
  new RegExp(`^(${name})( en)? (?!tva|vat)(\\w{3}|francs|dollars)$`),
]
const TOTAL = [/^(montant total ttc|total amount incl vat)$/]
const AMOUNT = money('montant|amount')
const [DEBIT, CREDIT] = [
  money('(montant )?debits?|depenses?|sorties?'),
  money('(montant )?credits?|recettes?|entrees?'),
]
const BALANCE = money('solde( apres| comptable)?|(account|running )?balance')
const FEE = money('frais|fees?|commissions?')

function finder(cells: string[]): (patterns: RegExp[]) => number | undefined {
  const headings = cells.map(fold)
  return (patterns) =>
    patterns.map((pattern) => headings.findIndex((heading) => pattern.test(heading))).find((index) => index >= 0)
}

function labelIn(cells: string[]): number[] {
  const find = finder(cells)
  const main = find(LABEL)
  const rest = cells
    .map(fold)
    .flatMap((heading, index) =>
      (WORDING.test(heading) && !SHORTENED.test(heading)) || DETAIL.test(heading) ? index : [],
    )
  // Under a French bank's label, a reference is its own number. Elsewhere it is what the payer wrote.
  const isWhole = fold(cells[main ?? -1] ?? '').startsWith('libelle')
  const all = isWhole ? [main, ...rest] : [find(PARTY), main, ...rest, find(REFERENCE)]
  return [...new Set(all.filter((index) => index !== undefined))].slice(0, 6)
}

/** The columns that a row names, if it is a header. */
export function recognise(cells: string[]): Columns | undefined {
  const find = finder(cells)
  const date = find(DATE)
  if (date === undefined) return undefined
  const [total, debit, credit] = [find(TOTAL), find(DEBIT), find(CREDIT)]
  const isSplit = total === undefined && debit !== undefined && credit !== undefined
  const amounts = isSplit ? { debit, credit } : { amount: total ?? find(AMOUNT) }
  return columnsSchema.safeParse({ date, label: labelIn(cells), ...amounts }).data
}

/** A lone letter or sign could be any mark, so it takes both directions, or a D beside each unsigned amount. */
function holdsDirections(cells: string[], hasSigns: boolean): boolean {
  if (!hasSigns && cells.length > 0 && cells.every((cell) => /^d[brt]?$/i.test(cell))) return true
  const named = cells.filter(sideNamed)
  const isSure = new Set(named.map(sideNamed)).size === 2 || named.some(({ length }) => length > 2)
  return isSure && named.length > cells.length / 2
}

/** With `type`, which gives the direction only where nothing else does. */
export type AllColumns = Columns & { type?: number; account?: number }

/** Adds the columns that change what an amount means, so that leaving one out of a choice cannot falsify it. */
export function completed(columns: Columns, header: string[], lines: string[][]): AllColumns {
  const { date, amount, debit, credit, balance, fee } = columns
  const taken = [date, amount, debit, credit, balance, fee]
  const find = finder(header.map((heading, index) => (taken.includes(index) ? '' : heading)))
  const named = find(BALANCE)
  const others = [...(lines[0] ?? []).slice(0, 200).keys()].filter(
    (index) => ![...taken, ...columns.label].includes(index),
  )
  const hasSigns = lines.some((cells) => (toCents(cells[amount ?? -1] ?? '') ?? 0) < 0)
  const holding = (test: (cells: string[]) => boolean): number | undefined =>
    others.find((index) => test(lines.map((cells) => cells[index] ?? '')))
  return {
    ...columns,
    balance: balance ?? (foreignIn(header[named ?? -1] ?? '') ? undefined : named),
    currency: columns.currency ?? find(CURRENCY),
    direction:
      amount === undefined
        ? undefined
        : (columns.direction ?? find(DIRECTION) ?? holding((cells) => holdsDirections(cells, hasSigns))),
    fee: fee ?? find(FEE),
    state: columns.state ?? find(STATE),
    type: find(TYPE) ?? holding((cells) => cells.filter(sideImplied).length >= cells.length / 2),
    account: find(ACCOUNT),
  }
}
