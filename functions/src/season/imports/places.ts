import { hasFrenchPost } from '#shared/people/members/addresses'
import { profile } from '#shared/people/members/members'
import { fold } from '#shared/platform/format'
import { bareDigits, orFault, readText, ZEROS, type Reading } from './values'

const REGIONS = new Intl.DisplayNames('fr', { type: 'region', fallback: 'none' })
/** The letters that the post and number plates use, where they are not the country's code. */
const PLATES: Record<string, string> = { A: 'AT', B: 'BE', D: 'DE', E: 'ES', F: 'FR', I: 'IT', L: 'LU', UK: 'GB' }

function countryOfCode(code: string): string | undefined {
  const region = PLATES[code.toUpperCase()] ?? code.toUpperCase()
  return /^[A-Z]{2}$/.test(region) ? REGIONS.of(region) : undefined
}

/** A name is kept as typed, and a code such as `BE` is spelled out. */
export const readCountry = (text: string): Reading => readText(countryOfCode(text) ?? text, 60)

const NEIGHBOURS = new Map(
  ['DE', 'CH', 'BE', 'LU', 'IT', 'ES', 'NL', 'AT', 'GB'].map((code) => [
    fold(REGIONS.of(code) ?? ''),
    REGIONS.of(code),
  ]),
)

/** With no column for it: `L-4010` is in Luxembourg, and `Bâle (Suisse)` in Switzerland. */
export const impliedCountry = (postalCode = '', city = ''): string | undefined =>
  countryOfCode(/^([A-Z]{1,2})[ -]*\d{4,5}$/i.exec(postalCode)?.[1] ?? '') ??
  NEIGHBOURS.get(fold(/(?:[(,]| - )([^(,]+)$/.exec(city.slice(0, 80))?.[1] ?? ''))

export const lacksZero = (text = ''): boolean => /^[1-9]\d{3}$/.test(bareDigits(text))

/** Only a French postcode gets back the zero that a spreadsheet took. */
export function readPostalCode(text: string, country?: string): Reading {
  const code = bareDigits(text)
  const looksForeign = !country && /\d/.test(code) && /[A-Z-]/.test(code)
  if (looksForeign || !hasFrenchPost(country))
    return orFault(profile.shape.postalCode, code, "n'est pas un code postal")
  const digits = code.replace(/^FR? ?-?| /gi, '')
  if (lacksZero(digits)) return { value: `0${digits}`, repair: ZEROS }
  if (/^\d{5}$/.test(digits)) return { value: digits }
  return { fault: "n'est pas un code postal français : indiquez le pays, dans une colonne « Pays »" }
}
