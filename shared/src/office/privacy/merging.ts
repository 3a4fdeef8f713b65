import * as z from 'zod'
import { MERGED_FIELDS } from '../../people/members/family-rules'
import { user } from '../../people/members/members'
import { id, listOf } from '../../platform/fields'
import type { Routes } from '../../platform/route'
import { feeChoice, feeConflict } from '../../season/memberships/memberships'

const side = user.extend({
  /** How many rows each feature holds, under French headings. */
  holdings: z.record(z.string(), z.int()),
})

export type MergeSide = z.output<typeof side>

/** An account that a merge would let act for a child. */
const newAccess = z.object({ accountId: z.string(), email: z.string(), childName: z.string() })

export type NewAccess = z.output<typeof newAccess>

const merge = z.object({
  /** The duplicate's. */
  id: z.string(),
  name: z.string(),
  startedAt: z.string(),
  percent: z.int(),
})

export const mergingRoutes = {
  // Accepting may merge the invited member with one whom the caller already has.
  'POST /api/me/members/{id}/invitations/{invitationId}/accept': {
    summary:
      "Accept an invitation sent to the caller's address; 409 `confirm_merge` if that shares a member whom others rely on",
    access: 'newcomer',
    body: z.object({ confirmMerge: z.boolean().default(false) }).prefault({}),
  },
  'GET /api/members/{id}/merge': {
    summary: 'A member and a duplicate side by side, and what forbids merging them, if anything',
    access: ['secretary'],
    query: z.object({ duplicateId: id }),
    reply: z.object({
      kept: side,
      duplicate: side,
      obstacle: z.string().optional(),
      newAccess: z.array(newAccess),
      fees: z.array(feeConflict),
    }),
  },
  'POST /api/members/{id}/merge': {
    summary: "Merge a duplicate into this member; `take` names the details where the duplicate's value wins",
    label: 'Fusion de deux membres',
    access: ['secretary'],
    body: z.object({
      duplicateId: id,
      take: z.array(z.enum(MERGED_FIELDS)).max(MERGED_FIELDS.length).default([]),
      /** The accounts of the preview's `newAccess`. Without them all, the merge gets 409 `confirm_access`. */
      grantAccessTo: z.array(id).max(20).default([]),
      /** An answer to each of the preview's `fees`. Without them all, the merge gets 409 `choose_fee`. */
      fees: z.array(feeChoice).max(20).default([]),
    }),
  },
  'PUT /api/members/{id}/namesakes/{otherId}': {
    summary: 'Note that two members are different people, so that they are no longer suggested as duplicates',
    label: 'Doublon écarté',
    access: ['secretary'],
  },
  'GET /api/merges': {
    summary: 'The merges under way and those of the last 30 days, newest first',
    access: ['secretary'],
    reply: listOf(merge),
  },
} as const satisfies Routes
