import { readDay, readSerialDay } from '#platform/sheets/days'
import type { LineFault } from '#shared/money/bank/statements'
import { cut, fold } from '#shared/platform/format'
import { formatEuros, MAX_CENTS, parseAmount } from '#shared/platform/money'
import { sideNamed, type Side } from './words'

/** Why one line is left out. The others are still read. */
export class Unreadable extends Error {
  at(line: number, label?: string): LineFault {
    return { line, message: label ? `${this.message} (${cut(label, 60)})` : this.message }
  }
}

const quoted = (text: string): string => `« ${cut(text, 40).toWellFormed()} »`

export const toDay = (text: string): string | undefined =>
  readDay(text, new Date().getUTCFullYear() + 1) ?? (/^[45]/.test(text) ? readSerialDay(text) : undefined)

export function dayIn(text: string): string {
  const day = toDay(text)
  if (day) return day
  throw new Unreadable(text ? `La date ${quoted(text)} ne se lit pas comme jour/mois/année` : 'La date manque')
}

export function checkCurrency(currency: string | undefined): void {
  if (currency && !/^(eur|euros?)$/.test(fold(currency.replace('€', 'eur').normalize('NFKC'))))
    throw new Unreadable(`Le montant est en ${quoted(currency)} : seuls les euros sont importés`)
}

const FOREIGN = /[$£¥]|\b(usd|gbp|chf|cad|aud|jpy|cny|xpf|xof|xaf|mad|frf|francs?|dollars?|livres?)\b/i

/** The currency that a heading or an amount names, unless it is the euro. */
export const foreignIn = (text: string): string | undefined => FOREIGN.exec(text.replace(/\d/g, ' '))?.[0]

/** Accountants write a debit as `(12,50)` or `12,50-`. */
const signFirst = (text: string): string =>
  text
    .replace(/[–‑]/, '-')
    .replace(/^\((.*)\)$/, '-$1')
    .replace(/^([^-]+)-$/, '-$1')
    .replace(/(?<=\d)['’](?=\d{3})/g, '')

export function toCents(text: string): number | undefined {
  const amount = parseAmount(signFirst(text))
  return 'cents' in amount ? amount.cents : undefined
}

/** `64,90 D`, `CR 95,00` */
export function splitSide(text: string): [figure: string, side?: Side] {
  const [, before, after] = /^(\p{L}+) ?(?=\d)|(?<=[\d€ ])(\p{L}+)$/u.exec(text) ?? []
  const word = before ?? after ?? ''
  const side = sideNamed(word)
  return side ? [(before ? text.slice(word.length) : text.slice(0, -word.length)).trim(), side] : [text]
}

export function toBalance(text: string): number | undefined {
  const [figure, side] = splitSide(text)
  const cents = toCents(figure)
  return cents && side === 'out' ? -Math.abs(cents) : cents
}

export function amountIn(text: string): number {
  if (!text) throw new Unreadable('Le montant manque')
  checkCurrency(foreignIn(text))
  const cents = toCents(text)
  if (cents === undefined) {
    const advice = /\d[.,]\d{3}/.test(text) && !/\p{L}/u.test(fold(text)) ? ' : écrivez-le comme 1234,50' : ''
    throw new Unreadable(`Le montant ${quoted(text)} est illisible${advice}`)
  }
  if (Math.abs(cents) > MAX_CENTS) throw new Unreadable(`Le montant ${quoted(text)} dépasse ${formatEuros(MAX_CENTS)}`)
  return cents
}
