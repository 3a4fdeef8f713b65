import * as z from 'zod'
import { email } from '../../platform/fields'
import type { Routes } from '../../platform/route'
import { withPostalRule } from './addresses'
import { identity, memberEdit } from './members'

export const childInput = withPostalRule(
  memberEdit.omit({ email: true, contacts: true, roles: true }).extend(identity.shape),
)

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
} as const satisfies Routes
