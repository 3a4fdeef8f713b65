import { actsFor, type Caller } from '#core/caller'
import { forbidden, invalid, staleVersion } from '#core/errors'
import { enqueue } from '#core/outbox'
import { getMembers, isMinor } from '#core/people'
import { serve, type Commit } from '#core/serve'
import { atVersion, check, EXISTS, optimistically, type Write } from '#core/writes'
import { lineupRoutes, type RosterInput } from '#shared/lineups'
import { getEvent } from '../events/store'
import { getTeam, teamKey } from '../teams/store'
import { answer, askAgain, enter, pick, withdraw, type Fixture } from './matches'
import { getRoster, rosterKey, saveRoster } from './rosters'
import { canLead, isCaptain, teamsOf } from './views'

interface MatchRequest {
  /** With a `memberId`, that player's family is let in too. */
  params: { id: string; eventId: string; memberId?: string }
  caller: Caller
  now: Date
  commit: Commit
}

/** Lets the captain or an admin decide on a match, and writes only if the team is still as it was read. */
function onMatch(
  { params, caller, now, commit }: MatchRequest,
  decide: (fixture: Fixture) => Write[] | Promise<Write[]>,
): Promise<void> {
  return optimistically(async () => {
    const [team, roster, event] = await Promise.all([
      getTeam(params.id),
      getRoster(params.id),
      getEvent(params.eventId),
    ])
    const isOwn = params.memberId !== undefined && actsFor(caller, params.memberId)
    if (!isOwn && !canLead(caller, roster)) throw forbidden("Cette action est réservée au capitaine de l'équipe.")
    const writes = await decide({ team, roster, event, caller, now })
    if (writes.length === 0) return
    const unchanged =
      roster.version > 0
        ? check(rosterKey(team.id), atVersion(roster.version))
        : check(teamKey(team.id), { when: EXISTS })
    await commit([...writes, unchanged], undefined, { asStaff: !isOwn && !isCaptain(caller, roster) })
  })
}

async function checkPlayers({ memberIds, captainId }: RosterInput, now: Date): Promise<void> {
  const members = await getMembers(memberIds)
  if (memberIds.some((id) => !members.has(id) || members.get(id)?.erasedAt))
    throw invalid({ memberIds: "Un des joueurs n'est plus membre du club" })
  const captain = members.get(captainId ?? '')
  if (captain && isMinor(captain, now))
    throw invalid({ captainId: 'Le capitaine doit être majeur : vérifiez sa date de naissance sur sa fiche' })
}

export const handler = serve(lineupRoutes, {
  'GET /api/me/teams': async ({ caller, now }) => ({ items: await teamsOf(caller, now) }),

  'PUT /api/teams/{id}/roster': async ({ params: { id: teamId }, body, now, commit }) => {
    await checkPlayers(body, now)
    await optimistically(async () => {
      const [, before] = await Promise.all([getTeam(teamId), getRoster(teamId)])
      if (body.version !== before.version) throw staleVersion()
      const someoneLeaves = before.memberIds.some((id) => !body.memberIds.includes(id))
      const tidy = someoneLeaves ? [enqueue({ kind: 'tidy-lineups', teamId })] : []
      await commit([saveRoster({ ...body, teamId }), check(teamKey(teamId), { when: EXISTS }), ...tidy], undefined)
    })
  },

  'PUT /api/teams/{id}/matches/{eventId}': (request) => onMatch(request, enter),

  'DELETE /api/teams/{id}/matches/{eventId}': (request) => onMatch(request, withdraw),

  'PUT /api/teams/{id}/matches/{eventId}/answers/{memberId}': (request) =>
    onMatch(request, (fixture) => answer(fixture, request.params.memberId, request.body.available)),

  'POST /api/teams/{id}/matches/{eventId}/reminder': (request) => onMatch(request, askAgain),

  'PUT /api/teams/{id}/matches/{eventId}/lineup': (request) =>
    onMatch(request, (fixture) => pick(fixture, request.body)),
})
