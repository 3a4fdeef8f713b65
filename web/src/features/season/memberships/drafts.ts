import * as z from 'zod'
import { reason } from '#shared/money/dues/payments'
import * as field from '#shared/platform/fields'
import type { Discount } from '#shared/season/memberships/memberships'
import { amount } from '../../../ui/money/settlement'

/** Absent while blank. */
export const optionalAmount = z
  .string()
  .transform((typed) => typed.trim() || undefined)
  .pipe(amount.optional())

export const termsDraft = z
  .object({ planId: field.line(128, 'Veuillez choisir un forfait'), discount: optionalAmount, reason: z.string() })
  .superRefine((terms, context) => {
    const fault = terms.discount && reason.safeParse(terms.reason).error?.issues[0]
    if (fault) context.addIssue({ code: 'custom', path: ['reason'], message: fault.message })
  })

export const discountOf = (terms: z.output<typeof termsDraft>): Discount | undefined =>
  terms.discount ? { amountCents: terms.discount, reason: terms.reason } : undefined
