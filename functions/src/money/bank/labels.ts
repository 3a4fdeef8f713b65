import type { Means } from '#shared/money/accounting/accounting-rules'
import { fold, MONTHS } from '#shared/platform/format'

const MAX_LENGTH = 300

/** One line of text from a bank's several fields, without those that another repeats. */
export function joinLabel(fields: (string | undefined)[]): string {
  const texts = fields.map((text = '') => text.replace(/[\s\p{Cc}]+/gu, ' ').trim()).filter(Boolean)
  const label = texts.reduce((kept, text) => {
    if (kept.includes(text)) return kept
    return text.includes(kept) ? text : `${kept} ${text}`
  }, '')
  return label.slice(0, MAX_LENGTH).toWellFormed().normalize('NFC')
}

/** Words that say how money moved, and nothing of who or why. */
const COMMON = new Set([
  ...MONTHS.map(fold),
  ...'vir virement inst instantane sepa recu emis prlv prelevement europeen carte achat paiement cheque chq'.split(' '),
  ...'facture fact ref reference motif remboursement votre faveur pour par des les une sur avec mme eur'.split(' '),
])

const wordsOf = (text: string): string[] => fold(text).split(' ')

/** The words that could tell one payment from another. */
export const tellingWords = (text: string): Set<string> =>
  new Set(wordsOf(text).filter((word) => /^\p{L}{3,}$/u.test(word) && !COMMON.has(word)))

/** What a label keeps from one month to the next. Empty if it names nobody, like a cheque's. */
export const gistOf = (label: string): string => [...tellingWords(label)].join(' ')

/** Finds a number in a folded label, however it is punctuated or padded with zeros. */
export function citationOf(reference: string): RegExp {
  const parts = wordsOf(reference).map((part) => part.replace(/^0+(?=\d)/, ''))
  return new RegExp(`(?<!\\d)0*${parts.join(' ?0*')}(?!\\d)`)
}

const MEANS: [RegExp, Means][] = [
  [/^(vir|virement)\b/, 'transfer'],
  [/\b(prlv|prelevement|frais|commission)\b/, 'direct-debit'],
  [/\b(cheques?|chq)\b/, 'cheque'],
  [/\b(especes|retrait|dab)\b/, 'cash'],
  [/\b(cb|carte|remcb\d*)\b/, 'card'],
]

export const meansOf = (label: string): Means => MEANS.find(([words]) => words.test(fold(label)))?.[1] ?? 'transfer'
