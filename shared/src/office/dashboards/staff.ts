import * as z from 'zod'
import { CLAIM_STATUSES } from '../../money/claims/claim-status'
import { ORDER_STATUSES } from '../../money/shop/shop-rules'
import type { Routes } from '../../platform/route'

const activity = z.object({
  id: z.string(),
  kind: z.enum(['booking', 'order', 'claim']),
  at: z.string(),
  /** Who did it. */
  name: z.string(),
  /** Empty for a sale at the counter. */
  memberId: z.string(),
  description: z.string(),
  status: z.enum(['confirmed', 'waiting', ...ORDER_STATUSES, ...CLAIM_STATUSES]),
  amountCents: z.int().optional(),
})
export type Activity = z.output<typeof activity>

const SETUP_STEPS = [
  'identity',
  'logo',
  'contacts',
  'hours',
  'holidays',
  'plans',
  'members',
  'memberships',
  'sessions',
  'preinscriptions',
  'treasurer',
] as const

const overview = z.object({
  counts: z.object({
    /** Those with a membership for the running season. */
    activeMembers: z.int(),
    /** Everyone on file, but for accounts that wait or are suspended. */
    knownMembers: z.int(),
    upcomingEvents: z.int(),
    pendingOrders: z.int(),
    pendingClaims: z.int(),
    pendingAccounts: z.int(),
    /** Not enrolled yet, in a season that is not over. */
    waitingPreinscriptions: z.int(),
    flaggedPreinscriptions: z.int(),
    /** To take to the bank by the end of this month. */
    dueCheques: z.int(),
    erasureRequests: z.int(),
    /** In the days of which admins are warned, once the club has key holders. */
    unopenedSessions: z.int(),
  }),
  /** Those of the last three months whom the club does not know yet, newest first. */
  newcomers: z.array(
    z.object({
      accountId: z.string(),
      memberId: z.string(),
      name: z.string(),
      email: z.string(),
      createdAt: z.string(),
    }),
  ),
  /** Newest first. */
  activity: z.array(activity),
  /** Whether each step of setting up a club is done. */
  setup: z.record(z.enum(SETUP_STEPS), z.boolean()),
  /** What is needed to change this setting in place. */
  settings: z.object({ requireApproval: z.boolean(), version: z.int() }),
})
export type StaffDashboard = z.output<typeof overview>

export const staffDashboardRoutes = {
  'GET /api/overview': {
    summary: "The back-office's dashboard; for a secretary, what is not theirs to do counts 0",
    access: ['secretary'],
    reply: overview,
  },
} as const satisfies Routes
