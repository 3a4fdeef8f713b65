import * as z from 'zod'
import * as field from '../../platform/fields'
import { cents } from '../money-fields'
import {
  DUE_LIMITS,
  DUE_MEANS,
  PAYMENT_MEANS,
  PAYMENT_STATUSES,
  REFUND_MEANS,
  type DueMeans,
  type PaymentMeans,
  type PaymentStatus,
} from './dues-rules'

export const positiveCents = cents(1, 'Le montant doit être supérieur à 0')
export const paidOn = field.pastDate('La date est requise')
export const reason = field.line(120, 'Le motif est requis')

export const paymentInput = z.object({
  means: z.enum(Object.keys(PAYMENT_MEANS) as PaymentMeans[], {
    error: field.whenMissing('Le moyen de paiement est requis'),
  }),
  amountCents: positiveCents,
  /** A cheque's number, a voucher's code. */
  reference: field.optionalLine(30),
  bank: field.optionalLine(60),
  /** Who signed the cheque: by default, the family's name. */
  drawer: field.optionalLine(80),
  /** For a cheque: not to be banked before that day. */
  cashOn: field.plainDate().optional(),
  /** The place in the request of the only person or due that it pays for. Without it, it is shared as what each still owes. */
  beneficiary: z.int().min(0).optional(),
})
export type PaymentInput = z.output<typeof paymentInput>

export const payments = z
  .array(paymentInput)
  .max(DUE_LIMITS.payments, `Au plus ${DUE_LIMITS.payments} paiements à la fois`)

export const refundInput = z.object({ amountCents: positiveCents, means: z.enum(REFUND_MEANS), reason })
export type RefundInput = z.output<typeof refundInput>

export const payment = z.object({
  id: z.string(),
  date: z.string(),
  means: z.enum(Object.keys(DUE_MEANS) as DueMeans[]),
  /** Negative for a refund. */
  amountCents: z.int(),
  /** The part that goes to this due. */
  shareCents: z.int(),
  reference: z.string().optional(),
  bank: z.string().optional(),
  cashOn: z.string().optional(),
  reason: z.string().optional(),
  status: z.enum(Object.keys(PAYMENT_STATUSES) as PaymentStatus[]),
})
export type PaymentView = z.output<typeof payment>
