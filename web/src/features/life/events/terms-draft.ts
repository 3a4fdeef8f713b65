import * as z from 'zod'
import { priceFields, termsInput, type Terms } from '#shared/life/events/terms'
import { typedEuros } from '#shared/money/money-fields'
import { formatAmount } from '#shared/platform/money'
import { addDays, toInstant, toLocal } from '#shared/platform/time'
import { questionsDraft, toQuestionsDraft } from '../../../ui/questions'

export const isComplete = (local: string): boolean => /^(19|2\d)\d\d-\d\d-\d\dT\d\d:\d\d/.test(local)

export const fromLocal = (local: string): string => (isComplete(local) ? toInstant(local) : local)

const moment = z.string().transform((local) => fromLocal(local) || null)
const count = z.union([z.number(), z.literal('')])

const typed = z.object({
  prices: z.array(priceFields.extend({ cents: typedEuros(priceFields.shape.cents) })),
  maxGuests: count.transform((guests) => guests || 0),
  questions: questionsDraft,
  opensAt: moment,
  closesAt: moment,
  cancelUntil: z.string().transform((day) => day || null),
  hoursToPay: count.transform((hours) => (hours === '' ? null : hours)),
})
export type TermsDraft = z.input<typeof typed>

const isBlank = ({ prices, questions, hoursToPay, ...others }: Terms): boolean =>
  prices.length + questions.length === 0 && !Object.values(others).some(Boolean)

/** Null when nothing is filled in. */
export const termsDraft = typed
  .transform((terms): z.input<typeof termsInput> => terms)
  .pipe(termsInput)
  .transform((terms) => (isBlank(terms) ? null : terms))

/** With its dates `days` later, for a copy. */
export function toTermsDraft(terms?: Terms | null, days = 0): TermsDraft {
  const later = (local?: string | null): string => (local ?? '').replace(/^[^T]+/, (day) => addDays(day, days))
  return {
    prices: (terms?.prices ?? []).map((price) => ({ ...price, cents: formatAmount(price.cents) })),
    maxGuests: terms?.maxGuests || '',
    questions: toQuestionsDraft(terms?.questions ?? []),
    opensAt: later(terms?.opensAt && toLocal(terms.opensAt)),
    closesAt: later(terms?.closesAt && toLocal(terms.closesAt)),
    cancelUntil: later(terms?.cancelUntil),
    hoursToPay: terms?.hoursToPay ?? '',
  }
}
