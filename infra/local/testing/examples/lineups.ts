import { createTeam } from '../content'
import { backdateAsking, enteredMatch, teamAndMatch } from '../lineups'
import type { Examples } from './example'

export const examples: Examples = {
  'GET /api/me/teams': async ({ admin }, { memberId }) => {
    await enteredMatch(admin, [memberId])
    return {}
  },
  'PUT /api/teams/{id}/roster': async ({ admin }, { memberId }) => ({
    params: await createTeam(admin),
    body: { memberIds: [memberId], captainId: memberId, version: 0 },
  }),
  'PUT /api/teams/{id}/matches/{eventId}': ({ admin }, { memberId }) => teamAndMatch(admin, [memberId]),
  'DELETE /api/teams/{id}/matches/{eventId}': ({ admin }, { memberId }) => enteredMatch(admin, [memberId]),
  'PUT /api/teams/{id}/matches/{eventId}/answers/{memberId}': async ({ admin }, { memberId }) => ({
    params: { ...(await enteredMatch(admin, [memberId])).params, memberId },
    body: { available: true },
  }),
  'POST /api/teams/{id}/matches/{eventId}/reminder': async ({ admin, person }, { memberId }) => {
    const { params } = await enteredMatch(admin, [memberId, (await person()).memberId])
    await backdateAsking(params.eventId)
    return { params }
  },
  'PUT /api/teams/{id}/matches/{eventId}/lineup': async ({ admin }, { memberId }) => ({
    params: (await enteredMatch(admin, [memberId])).params,
    body: { memberIds: [memberId], version: 1 },
  }),
}
