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
const BANK_WORDS = new Set([
  ...'vir virement inst instantane sepa recu emis prlv prelevement europeen carte achat paiement cheque chq'.split(' '),
  ...'facture fact ref reference motif remboursement votre faveur pour par des les une sur avec mme eur'.split(' '),
  ...'cb de du en la le mr'.split(' '),
])
const COMMON = new Set([...MONTHS.map(fold), ...BANK_WORDS])

const wordsOf = (text: string): string[] => fold(text).split(' ')

/** The words that could tell one payment from another. */
export const tellingWords = (text: string): Set<string> =>
  new Set(wordsOf(text).filter((word) => /^\p{L}{3,}$/u.test(word) && !COMMON.has(word)))

/** What a label keeps from one month to the next. Empty if it names nobody, like a cheque's. */
export const gistOf = (label: string): string => [...tellingWords(label)].join(' ')

/** `vague`: one names nobody. `related` and `different`: each says something that the other does not. */
export type Likeness = 'equal' | 'alike' | 'vague' | 'related' | 'different'

/** An OFX file cuts a name at 32 characters, even within a word. */
const CUT_AT = 32

/** A label, ready to be compared with hundreds of others. */
export interface Marks {
  folded: string
  words: string[]
  /** The word that may have lost its end. */
  cut?: string
  means?: Means
}

export const marksOf = (label: string): Marks => ({
  folded: fold(label),
  means: meansNamed(label),
  words: wordsOf(label)
    .filter((word) => word && !BANK_WORDS.has(word))
    .map((word) => word.replace(/^0+(?=\d)/, '')),
  cut: label.length >= CUT_AT ? wordsOf(label.slice(0, CUT_AT)).at(-1) : undefined,
})

const foundIn = ({ words, cut }: Marks, whole: Marks): boolean[] =>
  words.map((word) => whole.words.some((other) => (word === cut ? other.startsWith(word) : other === word)))

/** Compares two formats' labels, of which one may add details to the other. */
export function likenessOf(one: Marks, other: Marks): Likeness {
  if (one.folded === other.folded) return 'equal'
  const sides = [foundIn(one, other), foundIn(other, one)]
  if (sides.some(({ length }) => length === 0))
    return one.means && other.means && one.means !== other.means ? 'different' : 'vague'
  if (sides.some((found) => found.every(Boolean))) return 'alike'
  return sides.some((found) => found.includes(true)) ? 'related' : 'different'
}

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

const meansNamed = (label: string): Means | undefined => MEANS.find(([words]) => words.test(fold(label)))?.[1]

export const meansOf = (label: string): Means => meansNamed(label) ?? 'transfer'

/** Banks also write « remise » of card takings and of cash. */
export const namesCheques = (label: string): boolean =>
  meansOf(label) === 'cheque' ||
  (/^(rem|remise|remchq|depot)\b/.test(fold(label)) && !/\b(cb|carte|especes|vir|virements?|prlv)\b/.test(fold(label)))
