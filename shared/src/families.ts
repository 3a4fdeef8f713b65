import * as z from 'zod'
import { MERGED_FIELDS } from './family-rules'
import { email, id, listOf } from './fields'
import { identity, memberEdit, user } from './members'
import type { Routes } from './route'

export const childInput = memberEdit.omit({ email: true, contacts: true, roles: true }).extend(identity.shape)

/** To share in acting for a member, or to be that member and take over their profile. */
const invitedAs = z.enum(['guardian', 'self'])
export type InvitedAs = z.output<typeof invitedAs>

export const familyInvitation = z.object({ email: email(), as: invitedAs.default('guardian') })

const guardian = z.object({
  accountId: z.string(),
  name: z.string(),
  isRemovable: z.boolean(),
  /** Those whom this guardian brought in, and who would be removed too. */
  takesAlong: z.array(z.string()),
})
export type Guardian = z.output<typeof guardian>

const relative = z.object({
  id: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  birthDate: z.string().optional(),
  hasLogin: z.boolean(),
  guardians: z.array(guardian),
  invitations: z.array(z.object({ id: z.string(), email: z.string(), as: invitedAs, sentAt: z.string() })),
})
export type Relative = z.output<typeof relative>

const received = z.object({
  id: z.string(),
  as: invitedAs,
  memberId: z.string(),
  /** The first name alone: the address may have been mistyped. */
  memberName: z.string(),
  senderName: z.string(),
  /** The same person, whom the caller had already added. Accepting makes one record of the two. */
  twinName: z.string().optional(),
})
export type ReceivedInvitation = z.output<typeof received>

const family = z.object({
  /** The account's holder first. */
  members: z.array(relative),
  received: z.array(received),
})
export type Family = z.output<typeof family>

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

export const familyRoutes = {
  'GET /api/me/family': {
    summary: "The caller's members with their guardians, and the invitations sent and received",
    access: 'newcomer',
    reply: family,
  },
  'POST /api/me/members': {
    summary: 'Add a child, or anyone else whom the caller acts for',
    access: 'newcomer',
    creates: true,
    body: childInput,
    reply: z.object({ id: z.string() }),
  },
  'POST /api/me/members/{id}/invitations': {
    summary: 'Invite an address to be a guardian of this member, or their own login; answers alike for any address',
    access: 'member',
    creates: true,
    body: familyInvitation,
    reply: z.object({ id: z.string() }),
  },
  'POST /api/me/members/{id}/invitations/{invitationId}/accept': {
    summary:
      "Accept an invitation sent to the caller's address; 409 `confirm_merge` if that shares a member whom others rely on",
    access: 'newcomer',
    body: z.object({ confirmMerge: z.boolean().default(false) }).prefault({}),
  },
  'DELETE /api/me/members/{id}/invitations/{invitationId}': {
    summary: 'Withdraw an invitation, or decline it',
    access: 'newcomer',
  },
  'DELETE /api/me/members/{id}/guardians/{accountId}': {
    summary: 'Stop acting for a member, remove a guardian whom the caller brought in, or as an adult remove their own',
    access: 'newcomer',
  },
  'PUT /api/members/{id}/guardians/{accountId}': {
    summary: 'Let an account act for a member',
    label: "Ajout d'un responsable",
    access: ['secretary'],
  },
  'DELETE /api/members/{id}/guardians/{accountId}': {
    summary: 'Stop an account, and those that it brought in, from acting for a member',
    label: "Retrait d'un responsable",
    access: ['secretary'],
  },
  'GET /api/members/{id}/merge': {
    summary: 'A member and a duplicate side by side, and what forbids merging them, if anything',
    access: ['secretary'],
    query: z.object({ duplicateId: id }),
    reply: z.object({ kept: side, duplicate: side, obstacle: z.string().optional(), newAccess: z.array(newAccess) }),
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
