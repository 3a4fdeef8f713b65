import * as z from 'zod'
import { formatEuros, MAX_CENTS, parseAmount } from './money'

const INVALID = 'Veuillez entrer un montant valide'
const TOO_LARGE = `Le montant ne peut pas dépasser ${formatEuros(MAX_CENTS)}`

/** An amount as the API takes it. */
export function cents(min = 1, belowMin = INVALID): z.ZodNumber {
  const fraction = 'Un montant est un nombre entier de centimes'
  return z.number(INVALID).max(MAX_CENTS, { error: TOO_LARGE, abort: true }).min(min, belowMin).int(fraction)
}

/** The same amount as a form holds it: typed in euros. */
export function typedEuros(schema = cents()): z.ZodType<number, string> {
  return z
    .string()
    .transform((typed, context) => {
      const amount = parseAmount(typed)
      if ('cents' in amount) return amount.cents
      context.addIssue({ code: 'custom', message: amount.fault })
      return z.NEVER
    })
    .pipe(schema)
}
