import type { Client } from '#local/client'
import { transact, update } from '#platform/writes'
import { createTeam } from '#server/site/articles/fixtures'
import type { EventDetail } from '#shared/life/events/events'
import type { Team } from '#shared/life/teams/teams'
import { createEvent } from '../../events/fixtures'
import { eventKey } from '../../events/store'

export interface TeamMatch {
  team: Team
  event: EventDetail
  params: { id: string; eventId: string }
}

/** A new team whose first player is its captain, and a match two days ahead for which it is not entered yet. */
export async function teamAndMatch(admin: Client, memberIds: string[]): Promise<TeamMatch> {
  const team = await createTeam(admin)
  const event = await createEvent(admin, [], { title: 'Contre Smashbourg', typeId: 'match' })
  await admin.call('PUT /api/teams/{id}/roster', {
    params: team,
    body: { memberIds, captainId: memberIds[0], version: 0 },
  })
  return { team, event, params: { id: team.id, eventId: event.id } }
}

export async function enteredMatch(admin: Client, memberIds: string[]): Promise<TeamMatch> {
  const match = await teamAndMatch(admin, memberIds)
  await admin.call('PUT /api/teams/{id}/matches/{eventId}', { params: match.params })
  return match
}

/** As if the players had been asked long ago. */
export async function backdateAsking(eventId: string): Promise<void> {
  await transact([update(eventKey(eventId), 'SET lineups[0].askedOn = :day', { values: { day: '2020-01-01' } })])
}
