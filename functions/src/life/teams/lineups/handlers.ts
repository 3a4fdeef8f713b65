import { actsFor, getMembers, handling, isMinor, stillMember, type Acting } from '#people/public'
import { forbidden, invalid, staleVersion, type Refusal } from '#platform/errors'
import { enqueue } from '#platform/outbox'
import { atVersion, check, EXISTS, optimistically, type Write } from '#platform/writes'
import { lineupRoutes, type RosterInput } from '#shared/life/teams/lineups'
import { getEvent } from '../../events/store'
import { getTeam, teamKey } from '../store'
import { amend, answer, askAgain, create, enter, newMatch, pick, withdraw, type Fixture } from './matches'
import { getRoster, rosterKey, saveRoster, type Roster } from './rosters'
import { canLead, isCaptain, teamsOf } from './views'

interface MatchRequest extends Acting {
  /** With a `memberId`, that player's family is let in too. */
  params: { id: string; eventId: string; memberId?: string }
}

const notCaptain = (): Refusal => forbidden("Cette action est réservée au capitaine de l'équipe.")

const stillAsRead = ({ teamId, version }: Roster): Write =>
  version > 0 ? check(rosterKey(teamId), atVersion(version)) : check(teamKey(teamId), { when: EXISTS })

/**
 * Lets the captain or an admin decide on a match, and writes only if the team is still as it was read. What may change
 * the club's calendar is `audited`, whoever does it.
 */
function onMatch(
  { params, caller, now, commit }: MatchRequest,
  decide: (fixture: Fixture) => Write[] | Promise<Write[]>,
  { audited = false } = {},
): Promise<void> {
  return optimistically(async () => {
    const [team, roster, event] = await Promise.all([
      getTeam(params.id),
      getRoster(params.id),
      getEvent(params.eventId),
    ])
    const isOwn = params.memberId !== undefined && actsFor(caller, params.memberId)
    if (!isOwn && !canLead(caller, roster)) throw notCaptain()
    const writes = await decide({ team, roster, event, caller, now })
    const asStaff = audited || (!isOwn && !isCaptain(caller, roster))
    if (writes.length > 0) await commit([...writes, stillAsRead(roster)], undefined, { asStaff })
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

export const lineupHandlers = handling(lineupRoutes, {
  'GET /api/me/teams': async ({ caller, now }) => ({ items: await teamsOf(caller, now) }),

  'PUT /api/teams/{id}/roster': async ({ params: { id: teamId }, body, now, commit }) => {
    await optimistically(async () => {
      await checkPlayers(body, now)
      const [, before] = await Promise.all([getTeam(teamId), getRoster(teamId)])
      if (body.version !== before.version) throw staleVersion()
      const someoneLeaves = before.memberIds.some((id) => !body.memberIds.includes(id))
      const tidy = someoneLeaves ? [enqueue({ kind: 'tidy-lineups', teamId })] : []
      const joining = body.memberIds.filter((id) => !before.memberIds.includes(id))
      await commit(
        [
          saveRoster({ ...body, teamId }),
          ...joining.map(stillMember),
          check(teamKey(teamId), { when: EXISTS }),
          ...tidy,
        ],
        undefined,
      )
    })
  },

  'POST /api/teams/{id}/matches': ({ params, body, caller, now, commit }) =>
    optimistically(async () => {
      const [team, roster] = await Promise.all([getTeam(params.id), getRoster(params.id)])
      if (!canLead(caller, roster)) throw notCaptain()
      const event = newMatch(team, body, caller, now)
      const writes = [...create({ team, roster, event, caller, now }), stillAsRead(roster)]
      return commit(writes, { id: event.id }, { asStaff: true })
    }),

  'PUT /api/teams/{id}/matches/{eventId}/details': (request) =>
    onMatch(request, (fixture) => amend(fixture, request.body), { audited: true }),

  'PUT /api/teams/{id}/matches/{eventId}': (request) => onMatch(request, enter),

  'DELETE /api/teams/{id}/matches/{eventId}': (request) => onMatch(request, withdraw, { audited: true }),

  'PUT /api/teams/{id}/matches/{eventId}/answers/{memberId}': (request) =>
    onMatch(request, (fixture) => answer(fixture, request.params.memberId, request.body.available)),

  'POST /api/teams/{id}/matches/{eventId}/reminder': (request) => onMatch(request, askAgain),

  'PUT /api/teams/{id}/matches/{eventId}/lineup': (request) =>
    onMatch(request, (fixture) => pick(fixture, request.body)),
})
