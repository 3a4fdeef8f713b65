import * as z from 'zod'
import { CLAIM_STATUSES } from './claim-status'
import type { Routes } from './route'
import { ORDER_STATUSES } from './shop-rules'

const activity = z.object({
  id: z.string(),
  kind: z.enum(['booking', 'order', 'claim']),
  at: z.string(),
  /** Who did it. */
  name: z.string(),
  description: z.string(),
  status: z.enum(['confirmed', 'waiting', ...ORDER_STATUSES, ...CLAIM_STATUSES]),
  amountCents: z.int().optional(),
})
export type Activity = z.output<typeof activity>

const done = z.boolean()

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
    flaggedPreinscriptions: z.int(),
    /** To take to the bank by the end of this month. */
    dueCheques: z.int(),
    erasureRequests: z.int(),
  }),
  /** Newest first. */
  activity: z.array(activity),
  /** Whether each step of setting up a club is done. */
  setup: z.object({ identity: done, logo: done, contacts: done, plans: done, sessions: done, treasurer: done }),
  /** What is needed to change this setting in place. */
  settings: z.object({ requireApproval: z.boolean(), version: z.int() }),
})
export type Overview = z.output<typeof overview>

export const overviewRoutes = {
  'GET /api/overview': { summary: "The back-office's dashboard", access: ['admin'], reply: overview },
} as const satisfies Routes
