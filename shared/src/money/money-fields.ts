import * as z from 'zod'
import * as field from '../platform/fields'
import { formatEuros, MAX_CENTS, parseAmount } from '../platform/money'
import { MEANS_LABELS, type Means } from './accounting/accounting-rules'

const INVALID = 'Veuillez entrer un montant valide'
const TOO_LARGE = `Le montant ne peut pas dépasser ${formatEuros(MAX_CENTS)}`

/** An amount as the API takes it. */
export function cents(min = 1, belowMin = INVALID): z.ZodNumber {
  const fraction = 'Un montant est un nombre entier de centimes'
  return z.number(INVALID).max(MAX_CENTS, { error: TOO_LARGE, abort: true }).min(min, belowMin).int(fraction)
}

export const entryCents = cents(0, 'Le montant ne peut pas être négatif')
/** A bank account may be overdrawn. */
export const balanceCents = cents(-MAX_CENTS)

/** An amount as a form holds it: typed in euros. */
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

export const means = z.enum(Object.keys(MEANS_LABELS) as Means[], {
  error: field.whenMissing('Le moyen de paiement est requis'),
})

const written = (max: number): z.ZodType<string | undefined, string | null | undefined> =>
  field.optionalLine(max).transform((text) => text ?? undefined)

/** What a deposit slip says of a cheque. */
export const chequeInput = z
  .object({
    number: written(20),
    bank: written(60),
    /** Who signed it: by default, the entry's third party. */
    drawer: written(120),
    /** The day agreed for banking it: by default, the entry's. */
    cashOn: field.plainDate(),
  })
  .partial()
export type ChequeDetails = z.output<typeof chequeInput>
