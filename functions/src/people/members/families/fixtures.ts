import type { Answer, Client } from '#local/client'
import type { InvitedAs } from '#shared/people/members/families'
import type { Input } from '#shared/platform/contract'

type MemberBody = Input<'POST /api/members'>['body']

export const CHILD = { firstName: 'Léo', lastName: 'Lob', birthDate: '2016-01-01' }

let children = 0

/** A family takes the same child only once. */
export const anotherChild = (): typeof CHILD => ({ ...CHILD, lastName: `Lob N${++children}` })

/** A member with no login, entered by an admin. */
export const enterMember = async (admin: Client, changes: Partial<MemberBody> = {}): Promise<string> =>
  (await admin.call('POST /api/members', { body: { ...CHILD, ...changes } })).id

/** Gives the path parameters of the invitation. */
export async function inviteTo(
  sender: Client,
  id: string,
  email: string,
  as?: InvitedAs,
): Promise<{ id: string; invitationId: string }> {
  const invitation = await sender.call('POST /api/me/members/{id}/invitations', { params: { id }, body: { email, as } })
  return { id, invitationId: invitation.id }
}

/** Ticks whatever access the preview says that the merge gives. */
export async function merge(
  admin: Client,
  id: string,
  duplicateId: string,
  take?: string[],
): Promise<Answer<undefined>> {
  const preview = await admin.send('GET /api/members/{id}/merge', { params: { id }, query: { duplicateId } })
  const grantAccessTo = preview.status === 200 ? preview.body.newAccess.map(({ accountId }) => accountId) : []
  return admin.send('POST /api/members/{id}/merge', { params: { id }, body: { duplicateId, take, grantAccessTo } })
}

export const acceptInvitation = (invited: Client, params: object, body = {}): Promise<Answer<undefined>> =>
  invited.send('POST /api/me/members/{id}/invitations/{invitationId}/accept', { params, body })
