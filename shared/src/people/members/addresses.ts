import type * as z from 'zod'
import { squash } from '../../platform/format'

/** The overseas territories have French postcodes, and so has Monaco. */
const FRENCH_POST =
  /^(?:|f|fra?|france\w*|francaise?|monaco|guadeloupe|martinique|guyane\w*|(?:la)?reunion|mayotte|nouvellecaledonie|polynesie\w*)$/

/** An address with no country is in France. */
export const hasFrenchPost = (country = ''): boolean => FRENCH_POST.test(squash(country))

export const BAD_POSTAL_CODE = 'Format de code postal invalide'

function fitsCountry(value: unknown): boolean {
  const { postalCode, country } = (value ?? {}) as Record<string, unknown>
  if (typeof postalCode !== 'string' || !postalCode) return true
  return /^\d{5}$/.test(postalCode) || (typeof country === 'string' && !hasFrenchPost(country))
}

/** Adds the rule that a French postcode has five digits. It comes last: zod cannot pick from a refined object. */
export const withPostalRule = <Schema extends z.ZodObject>(schema: Schema): Schema =>
  schema.refine(fitsCountry, {
    path: ['postalCode'],
    error: BAD_POSTAL_CODE,
    when: ({ issues }) => !issues.some(({ path }) => path?.[0] === 'postalCode'),
  })
