import * as z from 'zod'
import { dataReceipt } from '../../money/claims/claims'
import { DEBT_CHOICES } from '../../money/dues/dues-rules'
import { cursor, flag, listOf, text } from '../../platform/fields'
import type { Routes } from '../../platform/route'

const section = z.object({
  memberId: z.string(),
  name: z.string(),
  /** A long section goes on in the next page, under the same title. */
  title: z.string(),
  /** Keyed by French headings. */
  rows: z.array(z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]))),
})
export type DataSection = z.output<typeof section>

const ownRequest = z.object({
  memberId: z.string(),
  name: z.string(),
  request: z.object({ askedAt: z.string(), isMine: z.boolean(), declinedFor: z.string().optional() }).optional(),
})
export type OwnErasure = z.output<typeof ownRequest>

const request = z.object({
  memberId: z.string(),
  name: z.string(),
  askedAt: z.string(),
  askedBy: z.string(),
  /** In French: what to settle, or to know, before erasing. */
  warnings: z.array(z.string()),
})
export type ListedErasure = z.output<typeof request>

const formerMember = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string().optional(),
  lastActiveOn: z.string(),
})
export type FormerMember = z.output<typeof formerMember>

export const refusal = z.object({ reason: text(1000, 'Le motif est requis') })

/** Needed if the person owes something: without it, the erasure gets 409 `has_debt`. */
const debt = z.enum(DEBT_CHOICES).optional()

export const privacyRoutes = {
  'GET /api/me/data': {
    summary: "All that is held on the caller's family: a page per person, then pages of the log",
    access: 'account',
    query: z.object({ cursor }),
    reply: listOf(section).extend({ receipts: z.array(dataReceipt) }),
  },
  'GET /api/me/erasure-requests': {
    summary: 'Those whose erasure the caller may ask for, each with their request if there is one',
    access: 'account',
    reply: listOf(ownRequest),
  },
  'PUT /api/me/members/{id}/erasure-request': {
    summary: 'Ask for the erasure of oneself or of a dependant, and tell the admins',
    access: 'account',
  },
  'DELETE /api/me/members/{id}/erasure-request': { summary: 'Withdraw a request for erasure', access: 'account' },
  'DELETE /api/members/{id}': {
    summary: 'Anonymise a member and delete their login; `withDependants` includes those who have no other guardian',
    label: "Suppression d'un utilisateur",
    access: ['admin'],
    denial: 'Seuls les administrateurs peuvent supprimer des utilisateurs',
    query: z.object({ withDependants: flag, debt }),
  },
  'GET /api/erasure-requests': {
    summary: 'The requests for erasure that wait for an answer, oldest first',
    access: ['admin'],
    reply: listOf(request),
  },
  'POST /api/members/{id}/erasure-request/grant': {
    summary: 'Erase a member whose request still stands, and tell who asked',
    label: "Effacement d'une personne, sur demande",
    access: ['admin'],
    query: z.object({ debt }),
  },
  'POST /api/members/{id}/erasure-request/decline': {
    summary: 'Decline a request for erasure, and mail the reason to who asked',
    label: "Refus d'une demande d'effacement",
    access: ['admin'],
    body: refusal,
  },
  'GET /api/former-members': {
    summary: 'The members who left longer ago than the `retentionYears` setting. A page may be empty and have a cursor',
    access: ['admin'],
    query: z.object({ cursor }),
    reply: listOf(formerMember),
  },
  'DELETE /api/former-members/{id}': {
    summary: 'Erase a member, if they are still a former member',
    label: "Effacement d'un ancien membre",
    access: ['admin'],
  },
} as const satisfies Routes
