// Gives each amount its sign, from wherever the bank put it.
import type { LineFault } from '#shared/money/bank/statements'
import { cut } from '#shared/platform/format'
import { formatEuros, sum } from '#shared/platform/money'
import { Unreadable } from './cells'
import { gapsIn, stepsOf, type Running } from './running-balance'
import { sideImplied, undoesPayment, type Side } from './words'

/** A row with its amount as the file writes it. */
export interface Written extends Running {
  /** From a column of debits, of credits or of directions. Null if that of directions is silent on this row. */
  side?: Side | null
  /** A transaction's type. */
  type?: string
  feeCents?: number
  bankId?: string
  /** A row that only gives a balance, from which the next line's direction can be told. */
  isBalance?: true
}

export interface Signed {
  /** `feeCents` is what left the account besides the amount. */
  rows: Written[]
  errors: LineFault[]
  notes: LineFault[]
  contradictions: LineFault[]
}

const signed = (cents: number, side?: Side): number | undefined =>
  side && (side === 'out' ? 0 - Math.abs(cents) : Math.abs(cents))

const MEANS_ALONE = /^(?:cb|carte(?: bancaire)?|card|pos|cash|atm|pr[eé]l[eè]vement|prlv|directdebit)$/i

/** A refund keeps the type of the payment that it undoes, and takings have that of their means. */
function sideOfType({ type = '', label }: Written): Side | undefined {
  const side = sideImplied(type)
  if (/^(?:remise|rem|versement|d[eé]p[oô]t|encaissement)\b/i.test(label) && MEANS_ALONE.test(type)) return 'in'
  const isRefund = /\b(?:cb|carte|card|pos)\b/i.test(type) ? undoesPayment(`${type} ${label}`) : undoesPayment(type)
  return side === 'out' && (isRefund || /^(?:annul|avoir|extourn|r[eé]troc)/i.test(label)) ? 'in' : side
}

/** Some banks sign their debits and some do not: one with the other sign is a reversal. 0 if nothing tells. */
function signOfDebits(rows: Written[], steps: (number | undefined)[]): number {
  const debits = rows.map((row, index) => ({ ...row, step: steps[index] ?? 0 })).filter(({ side }) => side === 'out')
  const vote = (signs: number[]): number => Math.sign(sum(signs.map(Math.sign)))
  if (debits.every(({ label }) => /^(?:annul|extourn|r[eé]troc).*\b(?:frais|commission|cotis)/i.test(label))) return 0
  const written = vote(debits.map(({ amountCents }) => amountCents))
  if (new Set(debits.map(({ amountCents }) => amountCents < 0)).size === 1) return written
  return (
    vote(debits.map(({ amountCents, step }) => -amountCents * step)) ||
    vote(debits.map(({ amountCents, label }) => (undoesPayment(label) ? 0 : amountCents))) ||
    written
  )
}

/** Undefined for an amount whose direction is not known. `steps` are the moves that the balances show. */
function amountsOf(rows: Written[], steps: (number | undefined)[]): (number | undefined)[] {
  const hasSigns = rows.some(({ amountCents }) => amountCents < 0)
  const debitSign = signOfDebits(rows, steps)
  const shown = rows.map((row, index) => steps[index] ?? signed(row.amountCents, sideOfType(row)))
  const isUnsigned = !hasSigns && rows.every(({ side }) => side === undefined) && shown.some((cents = 0) => cents < 0)
  return rows.map(({ amountCents: cents, side, label }, index) => {
    if (cents === 0) return 0
    if (isUnsigned) return shown[index] ?? signed(cents, undoesPayment(label) ? undefined : sideImplied(label))
    if (side === 'out') return debitSign === 0 ? steps[index] : -cents * debitSign
    return side === null && !hasSigns ? steps[index] : cents
  })
}

/** The moves of a column of balances that gives each row's amount, be it with another sign or with its fee included. */
function provenBy(rows: Written[]): { steps: (number | undefined)[]; hasFeesApart: boolean } | undefined {
  const proofs = stepsOf(rows).flatMap((moves) =>
    [true, false].flatMap((hasFeesApart) => {
      const steps = rows.map(({ feeCents = 0 }, index) => {
        const move = moves[index]
        return move === undefined ? undefined : move + (hasFeesApart ? feeCents : 0)
      })
      const proven = rows.filter(({ amountCents }, index) => Math.abs(steps[index] ?? NaN) === Math.abs(amountCents))
      return proven.length > 0 && proven.length === rows.length - 1 ? { steps, hasFeesApart } : []
    }),
  )
  // Equal amounts of one day could be read either way.
  return new Set(proofs.map(({ steps }) => steps[0] === undefined)).size === 1 ? proofs[0] : undefined
}

export const withFees = (rows: Written[]): Running[] =>
  rows.map((row) => ({ ...row, amountCents: row.amountCents - (row.feeCents ?? 0) }))

function noteOn({ side, type = '', amountCents: written }: Written, cents: number): string | undefined {
  if (cents > 0 && (side === 'out' || /^debit$/i.test(type))) return 'Débit annulé, lu comme un crédit'
  if (cents < 0 && side === 'in') return 'Crédit annulé, lu comme un débit'
  if (cents < 0 && written > 0 && !side) return 'Montant sans signe, lu comme un débit'
}

/** Card payments and no debit at all: the direction is somewhere that was not read. */
function doubtsOn(rows: Written[]): LineFault[] {
  const isTold = ({ amountCents, side, type = '' }: Written): boolean =>
    amountCents < 0 || Boolean(side ?? sideImplied(type))
  if (rows.some(isTold) || rows.filter(({ balanceCents }) => balanceCents !== undefined).length > 1) return []
  const spent = rows.find(({ label }) => sideImplied(label) === 'out' && !undoesPayment(label))
  if (!spent) return []
  return [
    { line: spent.line, message: `« ${cut(spent.label, 60)} » semble une dépense, mais aucun montant n'est négatif` },
  ]
}

export function withSigns(written: Written[]): Signed {
  const feeSign = Math.sign(sum(written.map(({ feeCents = 0 }) => Math.sign(feeCents)))) || 1
  const all = written.map((row) => ({ ...row, feeCents: row.feeCents && row.feeCents * feeSign }))
  const told = amountsOf(all, [])
  const isSound =
    !told.includes(undefined) &&
    gapsIn(withFees(all.map((row, index) => ({ ...row, amountCents: told[index] ?? 0 })))).length === 0
  const { steps = [], hasFeesApart = true } = (isSound ? undefined : provenBy(all)) ?? {}

  const result: Signed = { rows: [], errors: [], notes: [], contradictions: [] }
  for (const [index, cents] of amountsOf(all, steps).entries()) {
    const [row, step] = [all[index] as Written, steps[index]]
    const refuse = (why: string): unknown => result.errors.push(new Unreadable(why).at(row.line, row.label))
    if (cents === undefined) refuse('Le fichier ne dit pas si ce montant est un débit ou un crédit')
    else if (step !== undefined && step !== cents)
      refuse(`Le montant est de ${formatEuros(cents)}, mais le solde varie de ${formatEuros(step)}`)
    else {
      result.rows.push({ ...row, amountCents: cents, feeCents: hasFeesApart ? row.feeCents : 0 })
      const note = noteOn(row, cents)
      if (note) result.notes.push(new Unreadable(note).at(row.line, row.label))
    }
  }
  return { ...result, contradictions: doubtsOn(result.rows) }
}
