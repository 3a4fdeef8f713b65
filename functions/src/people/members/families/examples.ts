import type { Examples } from '#testing/examples'
import { addChild } from '../../cast'
import { anotherChild, enterMember, inviteTo } from './fixtures'

const invited: Examples['GET /api/me/family'] = async (club, caller) => {
  const parent = await club.person()
  return { params: await inviteTo(parent, await addChild([parent], anotherChild()), caller.email) }
}

export const examples: Examples = {
  'GET /api/me/family': () => ({}),
  'POST /api/me/members': () => ({ body: anotherChild() }),
  'POST /api/me/members/{id}/invitations': async (club, caller) => ({
    params: { id: await addChild([caller], anotherChild()) },
    body: { email: club.newEmail() },
  }),
  'POST /api/me/members/{id}/invitations/{invitationId}/accept': invited,
  'DELETE /api/me/members/{id}/invitations/{invitationId}': invited,
  'DELETE /api/me/members/{id}/guardians/{accountId}': async (_, caller) => ({
    params: { id: await addChild([caller], anotherChild()), accountId: caller.accountId },
  }),
  'PUT /api/members/{id}/guardians/{accountId}': async (_, caller) => ({
    params: { id: await enterMember(caller), accountId: caller.accountId },
  }),
  'DELETE /api/members/{id}/guardians/{accountId}': async (_, caller) => ({
    params: { id: await addChild([caller], anotherChild()), accountId: caller.accountId },
  }),
  'GET /api/members/{id}/merge': async (_, caller) => ({
    params: { id: await enterMember(caller) },
    query: { duplicateId: await enterMember(caller) },
  }),
  'POST /api/members/{id}/merge': async (_, caller) => ({
    params: { id: await enterMember(caller) },
    body: { duplicateId: await enterMember(caller) },
  }),
  'PUT /api/members/{id}/namesakes/{otherId}': async (_, caller) => ({
    params: { id: await enterMember(caller), otherId: await enterMember(caller) },
  }),
  'GET /api/merges': () => ({}),
}
