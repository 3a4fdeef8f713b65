import * as z from 'zod'
import * as field from '../../platform/fields'
import { plan } from '../memberships/plans'

export const MAX_FILE_PLANS = 60

/** Vouchers and Pass'Sport need their codes, which a list does not give. */
export const IMPORTED_MEANS = ['cheque', 'cash', 'transfer', 'card'] as const
export type ImportedMeans = (typeof IMPORTED_MEANS)[number]

export const enrolChoices = z.object({
  /** By default the file's, or else the running one. */
  season: field.season.optional(),
  /** Null enrols nobody on that plan of the file. One that is left out is matched by its name, or else its price. */
  plans: z
    .array(z.object({ label: z.string().max(100), planId: field.id.nullable() }))
    .max(MAX_FILE_PLANS)
    .optional(),
  /**
   * Enters the payments in the books, by this means where a row names none. Without it they count as paid outside
   * these books, which take no entry for them.
   */
  bookAs: z.enum(IMPORTED_MEANS).optional(),
})
export type EnrolChoices = z.output<typeof enrolChoices>

export const enrolmentPreview = z.object({
  season: field.season,
  plans: z.array(plan.pick({ id: true, name: true, priceCents: true })),
  filePlans: z.array(
    z.object({
      /** Blank for the rows that name none. */
      label: z.string(),
      count: z.int(),
      /** The most frequent in the file. */
      priceCents: z.int().optional(),
      category: plan.shape.category,
      planId: z.string().nullable(),
    }),
  ),
  /** False if no column says what was paid. */
  tellsPayments: z.boolean(),
  count: z.int(),
  alreadyCount: z.int(),
  /** Imported, but not enrolled. Each such row says why. */
  leftCount: z.int(),
  feeCents: z.int(),
  paidBeforeCents: z.int(),
  bookedCents: z.int(),
})
export type EnrolmentPreview = z.output<typeof enrolmentPreview>

export const enrolmentResult = z.object({
  season: field.season,
  count: z.int(),
  paidCents: z.int(),
  /** Their member, plan or period changed after the preview. */
  missedLines: z.array(z.int()),
  /** Set once undoing has begun. Those that were changed since the import are kept. */
  undone: z.object({ count: z.int(), keptCount: z.int() }).optional(),
})
export type EnrolmentResult = z.output<typeof enrolmentResult>
