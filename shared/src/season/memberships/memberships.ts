import * as z from 'zod'
import { cents, entryCents } from '../../money/money-fields'
import { identity } from '../../people/members/members'
import * as field from '../../platform/fields'
import { PAYMENT_MEANS, PAYMENT_STATUSES, type PaymentMeans, type PaymentStatus } from './fees'
import { plan } from './plans'

const { season } = field

/** Of one request, so that it fits in one transaction. */
export const FEE_LIMITS = { people: 8, payments: 12, batch: 30 }

export const REFUND_MEANS = ['transfer', 'cheque', 'cash'] as const

const means = z.enum(Object.keys(PAYMENT_MEANS) as PaymentMeans[], {
  error: field.whenMissing('Le moyen de paiement est requis'),
})
export const positiveCents = cents(1, 'Le montant doit être supérieur à 0')
export const paidOn = field.pastDate('La date est requise')
export const reason = field.line(120, 'Le motif est requis')

const discountInput = z.object({ amountCents: positiveCents, reason })
export type Discount = z.output<typeof discountInput>

export const paymentInput = z.object({
  means,
  amountCents: positiveCents,
  /** A cheque's number, a voucher's code. */
  reference: field.optionalLine(30),
  bank: field.optionalLine(60),
  /** Who signed the cheque: by default, the family's name. */
  drawer: field.optionalLine(80),
  /** For a cheque: not to be banked before that day. */
  cashOn: field.plainDate().optional(),
  /** The place in the request of the only person it pays for. Without it, it is shared as what each still owes. */
  beneficiary: z.int().min(0).optional(),
})
export type PaymentInput = z.output<typeof paymentInput>

const payments = z.array(paymentInput).max(FEE_LIMITS.payments, `Au plus ${FEE_LIMITS.payments} paiements à la fois`)
const family = <Person extends z.ZodType>(person: Person): z.ZodArray<Person> =>
  z.array(person).min(1, 'Choisissez au moins une personne').max(FEE_LIMITS.people)

export const newcomerInput = identity.extend({ email: field.optionalEmail })

/** A member, a newcomer or a pre-inscription. That last one, for admins only, makes a new member unless it or `memberId` names one. */
const personInput = z
  .object({
    preinscriptionId: field.id.optional(),
    memberId: field.id.optional(),
    newcomer: newcomerInput.optional(),
    /** Makes a new member although one has the same name and birth date. */
    isNamesake: z.boolean().default(false),
    /** Gives the pre-inscription's address access to `memberId`. */
    trustAddress: z.boolean().default(false),
    /** By default, the pre-inscription's. */
    planId: field.id.optional(),
    discount: discountInput.optional(),
  })
  .refine(
    ({ preinscriptionId, memberId, newcomer }) => Boolean(newcomer) !== Boolean(preinscriptionId ?? memberId),
    'Indiquez un membre, une pré-inscription ou une nouvelle personne',
  )
export type PersonInput = z.output<typeof personInput>

export const enrolmentInput = z.object({
  season,
  /** Of the enrolment and of its payments: by default, today. */
  date: paidOn.optional(),
  people: family(personInput),
  payments: payments.default([]),
  sendMail: z.boolean().default(true),
})
export type EnrolmentInput = z.output<typeof enrolmentInput>

export const batchInput = z.object({
  season,
  planId: field.id,
  memberIds: z.array(field.id).min(1, 'Choisissez au moins une personne').max(FEE_LIMITS.batch),
  /** Their fees were paid outside these books, which then take no entry. Otherwise each fee is due. */
  paidBefore: z.boolean(),
})
export type BatchInput = z.output<typeof batchInput>

export const termsInput = z.object({
  planId: field.id,
  discount: discountInput.optional(),
  /** Left as it is if absent. */
  paidBeforeCents: entryCents.optional(),
})
export type TermsInput = z.output<typeof termsInput>

export const laterPaymentsInput = z.object({
  season,
  date: paidOn.optional(),
  memberIds: family(field.id),
  payments: payments.min(1, 'Ajoutez au moins un paiement'),
})

export const refundInput = z.object({ amountCents: positiveCents, means: z.enum(REFUND_MEANS), reason })
export type RefundInput = z.output<typeof refundInput>

const person = z.object({ firstName: z.string(), lastName: z.string(), birthDate: z.string().optional() })

export const membership = person.extend({
  /** `season/memberId`, which is its path. */
  id: z.string(),
  memberId: z.string(),
  season,
  planId: z.string(),
  planName: z.string(),
  priceCents: z.int(),
  discount: z.object({ amountCents: z.int(), reason: z.string() }).optional(),
  /** Given up by a refund or a cancellation. */
  waivedCents: z.int(),
  paidCents: z.int(),
  /** The part of `paidCents` that was paid outside these books. */
  paidBeforeCents: z.int(),
  /** Negative when too much was paid. */
  dueCents: z.int(),
  cancelledAt: z.string().optional(),
  createdAt: z.string(),
  version: z.int(),
})
export type MembershipView = z.output<typeof membership>

const payment = z.object({
  id: z.string(),
  date: z.string(),
  means,
  /** Negative for a refund. */
  amountCents: z.int(),
  /** The part that goes to this membership. */
  shareCents: z.int(),
  reference: z.string().optional(),
  bank: z.string().optional(),
  cashOn: z.string().optional(),
  reason: z.string().optional(),
  status: z.enum(Object.keys(PAYMENT_STATUSES) as PaymentStatus[]),
})
export type PaymentView = z.output<typeof payment>

export const detail = membership.extend({
  payments: z.array(payment),
  /** The memberships of those who share an address with this member. */
  relatives: z.array(membership),
  plans: z.array(plan),
})
export type MembershipDetail = z.output<typeof detail>

const candidate = person.extend({
  id: z.string(),
  enrolled: z.boolean(),
  /** The plan of the season before. */
  lastPlanId: z.string().optional(),
})
export type Candidate = z.output<typeof candidate>

const applicant = person.extend({
  id: z.string(),
  email: z.string(),
  memberId: z.string().optional(),
  planId: z.string(),
  planName: z.string(),
  priceCents: z.int(),
  /** Members who may be this person. `knowsAddress`: their mail already goes to the pre-inscription's address. */
  namesakes: z.array(candidate.extend({ knowsAddress: z.boolean() })),
})
export type Applicant = z.output<typeof applicant>

export const choices = z.object({ plans: z.array(plan), members: z.array(candidate), applicants: z.array(applicant) })
export type EnrolmentChoices = z.output<typeof choices>

export const renewal = z.object({
  /** That of the open pre-inscription period. */
  season: season.nullable(),
  /** Members of the season before who are neither enrolled nor pre-inscribed; then, those of them with no address. */
  waitingCount: z.int(),
  unreachable: z.array(z.string()),
  invitedAt: z.string().optional(),
  /** Set once every mail is on its way. */
  mailCount: z.int().optional(),
})
export type Renewal = z.output<typeof renewal>
