import * as z from 'zod'
import * as field from '../../platform/fields'
import type { Routes } from '../../platform/route'
import { offer } from '../online/offer'
import { DUE_LIMITS, DUE_TYPES, type DueType } from './dues-rules'
import { paidOn, payment, payments, refundInput } from './payments'

export const ownDue = z.object({
  id: z.string(),
  type: z.enum(Object.keys(DUE_TYPES) as DueType[]),
  memberId: z.string(),
  /** Of whoever owes it. */
  name: z.string(),
  label: z.string(),
  date: z.string(),
  /** Received, less refunds and bounced cheques. */
  paidCents: z.int(),
  /** Negative when the club has received too much. */
  dueCents: z.int(),
  /** The part of it that HelloAsso is to take in later instalments. */
  scheduledCents: z.int(),
})
export type OwnDue = z.output<typeof ownDue>

export const familyDues = field.listOf(ownDue).extend({
  /** What the club has received too much of, and is to give back. */
  credits: z.array(ownDue),
  /** While something is owed. */
  offer: offer.optional(),
})
export type FamilyDues = z.output<typeof familyDues>

const due = ownDue.extend({
  /** An invoice's client is no member. */
  memberId: z.string().optional(),
  dueOn: z.string().optional(),
  amountCents: z.int(),
  /** Taken off by a refund. */
  waivedCents: z.int(),
  /** Negative for an overpayment that the club keeps. */
  writtenOffCents: z.int(),
  /** The part of `paidCents` that was paid outside these books. */
  paidBeforeCents: z.int(),
  /** An order that is neither delivered nor paid in part. The books do not count it yet. */
  isReservation: z.boolean(),
  isCancelled: z.boolean().default(false),
  remindedAt: z.string().optional(),
  version: z.int(),
})
export type DueView = z.output<typeof due>

const detail = due.extend({
  payments: z.array(payment),
  /** What else is owed by the same family or client. */
  relatives: z.array(due),
})
export type DueDetail = z.output<typeof detail>

export const dueIds = (max: number): z.ZodArray<typeof field.id> =>
  z
    .array(field.id)
    .min(1, 'Choisissez au moins une somme due')
    .max(max, { error: `Au plus ${max} sommes dues à la fois`, abort: true })
    .refine((ids) => new Set(ids).size === ids.length, 'Une somme due figure deux fois')

const reminder = z.object({ dueIds: dueIds(DUE_LIMITS.reminded) })
const sent = z.object({
  /** One per address. */
  mailCount: z.int(),
  /** Addresses left out, as reminded today already. */
  alreadyMailedCount: z.int(),
})
const edit = z.object({ version: field.version })
const access = ['treasurer'] as const

export const dueRoutes = {
  'GET /api/me/dues': {
    summary: "All that the caller's family still owes, past seasons included, oldest first",
    access: 'newcomer',
    reply: familyDues,
  },
  'GET /api/dues': {
    summary: 'Every fee, order and invoice that is still to pay or to refund, or else those written off; oldest first',
    access,
    query: z.object({ state: z.enum(['open', 'written-off']).default('open'), cursor: field.cursor }),
    reply: field.listOf(due),
  },
  'GET /api/dues/{id}': {
    summary: "A due and its payments. An order's or an invoice's has the same id",
    access,
    reply: detail,
  },
  'POST /api/dues/payments': {
    summary: 'Record payments, whole or in part, of one due or several',
    label: "Paiement d'une somme due",
    access,
    creates: true,
    body: z.object({
      dueIds: dueIds(DUE_LIMITS.atOnce),
      date: paidOn.optional(),
      payments: payments.min(1, 'Ajoutez au moins un paiement'),
    }),
  },
  'POST /api/dues/payments/{id}/cancel': {
    summary:
      'Undo a payment or a refund that was a mistake, or hand back a cheque; 409 `entry_matched` or `cheque_banked`',
    label: "Annulation d'un paiement",
    access,
  },
  'POST /api/dues/{id}/refunds': {
    summary: 'Give money back; beyond what was overpaid, it lowers a fee or an order',
    label: "Remboursement d'un paiement",
    access,
    creates: true,
    body: refundInput.extend(edit.shape),
  },
  'PUT /api/dues/{id}/write-off': {
    summary: 'Give up what is still owed, or keep what was overpaid',
    label: "Abandon d'une somme due",
    access,
    body: edit,
  },
  'DELETE /api/dues/{id}/write-off': {
    summary: 'Ask again for what was given up, or owe again what was kept',
    label: "Reprise d'une somme abandonnée",
    access,
  },
  'POST /api/dues/reminders/preview': {
    summary: 'Whom a reminder would reach',
    access,
    changesNothing: true,
    body: reminder,
    reply: sent.extend({ unreachable: z.array(z.string()) }),
  },
  'POST /api/dues/reminders': {
    summary: 'Mail those who owe these dues all that they owe: an address gets one mail a day at most',
    label: 'Relance des sommes dues',
    access,
    creates: true,
    body: reminder,
    reply: sent,
  },
} as const satisfies Routes
