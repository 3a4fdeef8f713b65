import type * as z from 'zod'
import { readDay, readSerialDay } from '#platform/sheets/days'
import type { Gender } from '#shared/people/genders'
import { email } from '#shared/platform/fields'
import { fold } from '#shared/platform/format'
import { licenceNumber, RANKINGS } from '#shared/season/licences/licences'

/** A cell's value, with what was assumed to get it; or what is wrong with it, to follow its quoted text. */
export type Reading<Value = string> = { value: Value; repair?: string } | { fault: string }

export const orFault = (schema: z.ZodType<string>, text: string, fault: string, repair?: string): Reading => {
  const value = schema.safeParse(text).data
  return value ? { value, repair } : { fault }
}

/** What people type for "none". */
export const isNothing = (text: string): boolean =>
  /^(?:[-–—?/. ]*|#?n\/a|néant|aucune?|inconnue?|null|en cours|en attente)$/i.test(text)

/** A number that a spreadsheet has formatted: `7 123 456,00`, `7,123,456`. */
export const bareDigits = (text: string): string =>
  text
    .replace(/^([\d ,.]{4,})[.,]00?$/, '$1')
    .replace(/^\d{1,3}(?:[ ,.'’]\d{3})+$/, (grouped) => grouped.replace(/\D/g, ''))

export function readText(text: string, max: number): Reading {
  if (/\uFFFD|Ã[\u00a1-\u00bf‰]|Å[“’]/.test(text)) return { fault: 'a des accents abîmés : retapez-les' }
  const value = text.replace(/\s+/g, ' ')
  return value.length > max ? { fault: `dépasse ${max} caractères` } : { value }
}

export function readName(text: string): Reading {
  if (/\n.*[;,\t]/.test(text)) return { fault: 'déborde sur la ligne suivante : vérifiez ses guillemets' }
  return /\p{L}/u.test(text) && !/@|^#[A-Z]/.test(text) ? readText(text, 80) : { fault: "n'est pas un nom" }
}

export function readPastDay(text: string, today: string): Reading {
  const serial = readSerialDay(text)
  const value = serial ?? readDay(text, Number(today.slice(0, 4)))
  if (!value && /^\d{4}$/.test(text)) return { fault: "n'a ni jour ni mois : écrivez JJ/MM/AAAA" }
  if (!value) return { fault: "n'est pas une date qui existe : écrivez JJ/MM/AAAA, le jour en premier" }
  if (value > today) return { fault: 'est dans le futur' }
  // A spreadsheet shows a bare year, formatted as a date, as a day of 1905.
  if (value < '1906') return { fault: 'est trop ancienne' }
  if (serial) return { value, repair: 'nombre lu comme une date de tableur' }
  const isShort = !text.includes(value.slice(0, 4))
  return { value, repair: isShort ? 'année à deux chiffres placée dans les cent dernières années' : undefined }
}

export const ZEROS = 'zéro initial rétabli'
const EMAIL = email()

export const readEmail = (text: string): Reading =>
  orFault(EMAIL, text.replace(/^mailto:|^[^<@]*<|>$|[;,]$/gi, ''), "n'est pas une adresse email")

export function readLicenceNumber(text: string): Reading {
  const digits = bareDigits(text)
  const fault = "n'est pas un numéro de licence, qui compte 8 chiffres"
  return orFault(licenceNumber, digits, fault, digits.length < 8 ? ZEROS : undefined)
}

const GENDER_WORDS: [Gender, RegExp][] = [
  ['male', /^(?:h|m|g|homme|masculin|garcon|mr|monsieur|male|man)$/],
  ['female', /^(?:f|femme|feminin|fille|mme|mlle|melle|miss|madame|mademoiselle|mrs|ms|female|woman)$/],
  ['other', /^(?:autre|other|non binaire)$/],
]

export function readGender(text: string): Reading<Gender> {
  const word = fold(text)
  const value = GENDER_WORDS.find(([, words]) => words.test(word))?.[0]
  return value ? { value } : { fault: "n'est ni H, ni F, ni Autre" }
}

export function readRanking(text: string): Reading {
  const value = RANKINGS.find((ranking) => ranking === text.replaceAll(' ', '').toUpperCase())
  return value ? { value } : { fault: "n'est pas un classement" }
}

/** `26-27`, `2026/2027`: its start year. */
export function readSeason(text: string): Reading<number> {
  const start = /^\D*(?:20)?(\d\d) ?[-/–] ?(?:20)?\d\d$/.exec(text)?.[1]
  return start ? { value: 2000 + Number(start) } : { fault: "n'est pas une saison" }
}
