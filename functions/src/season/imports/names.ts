import { fold } from '#shared/platform/format'
import type { NameOrder } from '#shared/season/imports/imports'

export interface Split {
  lastName: string
  firstName: string
  /** Why it is only a proposal. */
  doubt?: 'order' | 'cut'
}

const TITLE = /^(m|mr|mme|mlle|melle|dr|pr|monsieur|madame|mademoiselle|docteur|mrs|ms|miss)(?:\.\s*|\s+)(?=\p{L})/iu
const FRENCH_PARTICLE = /^(?:de|du|des|le|la|d['’]|l['’])$/i
/** Some of these are first names too. */
const FOREIGN_PARTICLE = /^(?:van|von|der|den|ten|ter|di|da|das|do|dos|del|della|el|al|ben|ait|mc|mac|saint|st)$/i
const MARRIAGE = /^(?:née|nee|épouse|epouse|ép\.?|ep\.?|-)$/i
/** Two people, or a remark. */
const MORE_THAN_A_NAME = /[(&/+,]|\s(?:et|ou)\s/i

const isParticle = (word = ''): boolean => FRENCH_PARTICLE.test(word) || FOREIGN_PARTICLE.test(word)
const isInitial = (word: string): boolean => /^(?:\p{L}(?:\.-?|-|$))+$|^[B-DF-HJ-NP-TV-XZ]{2}$/u.test(word)
const isInCapitals = (word: string): boolean => !isInitial(word) && /^(?:Mc|Mac|[dl]['’])?\p{Lu}\P{Ll}+$/u.test(word)

/** `Mme SMASH` gives `Mme` and `SMASH`. */
export function withoutTitle(text: string): { title?: string; name: string } {
  const [typed = '', title] = TITLE.exec(text) ?? []
  return { title, name: text.slice(typed.length) }
}

function cutAt(words: string[], at: number, order: NameOrder): Split {
  const [left, right] = [words.slice(0, at).join(' '), words.slice(at).join(' ')]
  return order === 'last-first' ? { lastName: left, firstName: right } : { lastName: right, firstName: left }
}

/** A last name in capitals, with its particles, at either end. */
function byCapitals(words: string[]): { at: number; order: NameOrder } | undefined {
  const [first, end] = [words.findIndex(isInCapitals), words.findLastIndex(isInCapitals) + 1]
  const isGiven = (word: string): boolean => (words.length === 2 ? /[\p{Ll}.]/u : /\p{Ll}/u).test(word)
  if (first < 0 || !words.some((word) => isGiven(word) && !isInCapitals(word))) return undefined
  if (!words.slice(first, end).every((word) => isInCapitals(word) || isParticle(word) || MARRIAGE.test(word)))
    return undefined
  if (end < words.length) return words.slice(0, first).every(isParticle) ? { at: end, order: 'last-first' } : undefined
  const at = words.slice(0, first).findLastIndex((word, index) => index === 0 || !isParticle(word)) + 1
  const isPlain = words.slice(at, first).every((word) => FRENCH_PARTICLE.test(word) || word === word.toLowerCase())
  return at > 0 && isPlain && !FRENCH_PARTICLE.test(words[0] ?? '') ? { at, order: 'first-last' } : undefined
}

/** Where a name may be cut: not after a particle, and not before an initial. */
function cutsIn(words: string[]): number[] {
  if (words.length === 2) return [1]
  return words.flatMap((word, at) => {
    const before = words[at - 1]
    const isBound = !before || isParticle(before) || MARRIAGE.test(before) || MARRIAGE.test(word) || isInitial(word)
    return isBound ? [] : at
  })
}

const wordsOf = (text: string): string[] => withoutTitle(text).name.split(/\s+/)

/** A first name with a title, a leading particle or the only capitals, or a last name with an initial. */
function looksMiscut({ firstName, lastName }: Split): boolean {
  const [given = '', ...others] = firstName.split(' ')
  const isParticled = others.length > 0 && (isParticle(given) || /^d['’]/.test(given))
  const isShouted = isInCapitals(given) && /^\p{Lu}\p{Ll}+$/u.test(lastName)
  return isParticled || isShouted || TITLE.test(`${firstName} x`) || lastName.split(' ').some(isInitial)
}

/** By the last name's capitals, by a comma, or by the file's order. Nothing if there are not two names. */
export function splitName(text: string, order?: NameOrder): Split | undefined {
  const { name } = withoutTitle(text)
  const halves = name.split(/\s*,\s*/)
  const hasComma = halves.length === 2 && halves.every(Boolean)
  const words = hasComma ? halves : name.split(/\s+/)
  const isOdd = MORE_THAN_A_NAME.test(words.join(' '))
  const capitals = byCapitals(words)
  if (capitals) {
    const split = cutAt(words, capitals.at, capitals.order)
    return isOdd || looksMiscut(split) ? { ...split, doubt: 'cut' } : split
  }

  const cuts = cutsIn(words)
  const assumed = order ?? 'last-first'
  const at = assumed === 'last-first' ? cuts.at(-1) : cuts[0]
  if (!at) return undefined
  const split = cutAt(words, at, assumed)
  if (!order && !hasComma) return { ...split, doubt: 'order' }
  return isOdd || looksMiscut(split) || cuts.length > 1 ? { ...split, doubt: 'cut' } : split
}

/**
 * What the header says, or what two names in capitals show, so long as nothing says otherwise. `Nom et prénom` says
 * nothing: people answer it in either order.
 */
export function orderOf(header: string, names: string[]): NameOrder | undefined {
  const shown = names.flatMap((name) => byCapitals(wordsOf(name))?.order ?? [])
  const [, first] = /\b(nom|prenom)s? (?:nom|prenom)s?\b/.exec(fold(header.replace('&', ' et '))) ?? []
  const titled = first === 'nom' ? 'last-first' : first || /^full/.test(fold(header)) ? 'first-last' : undefined
  const order = titled ?? (shown.length > 1 ? shown[0] : undefined)
  return shown.every((each) => each === order) ? order : undefined
}

export const holdsTwoNames = (text: string): boolean => cutsIn(wordsOf(text)).length > 0
