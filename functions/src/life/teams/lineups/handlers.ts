import { butCaller, getMembers, handling, isMinor, notify, stillMember } from '#people/public'
import { invalid, staleVersion } from '#platform/errors'
import { enqueue } from '#platform/outbox'
import { check, EXISTS, optimistically, type Write } from '#platform/writes'
import { lineupRoutes, type RosterInput } from '#shared/life/teams/lineups'
import { seasonAt } from '#shared/platform/season'
import { allTeams, getTeam, teamKey } from '../store'
import { getLedTeam, onMatch, stillAsRead } from './context'
import { amend, create, enter, newMatch, withdraw } from './matches'
import { joinedTeam, namedCaptain, noLongerCaptain } from './notices'
import { answer, askAgain, pick } from './picking'
import { getRoster, readRosters, saveRoster, transfersAmong, type Roster } from './rosters'
import { seasonOfTeam } from './season'
import { teamsOf } from './views'

async function checkPlayers({ memberIds, captainId }: RosterInput, now: Date): Promise<void> {
  const members = await getMembers(memberIds)
  if (memberIds.some((id) => !members.has(id) || members.get(id)?.erasedAt))
    throw invalid({ memberIds: "Un des joueurs n'est plus membre du club" })
  const captain = members.get(captainId ?? '')
  if (captain && isMinor(captain, now))
    throw invalid({ captainId: 'Le capitaine doit être majeur : vérifiez sa date de naissance sur sa fiche' })
}

/** A player who is no longer marked as a « muté » here loses the mark in the other teams too. */
async function saveRosters(before: Roster, { transferIds, ...input }: RosterInput, now: Date): Promise<Write[]> {
  const marked = (transferIds ?? transfersAmong([before], now)).filter((id) => input.memberIds.includes(id))
  const transfers = Object.fromEntries(marked.map((id) => [id, seasonAt(now)]))
  const saved = saveRoster({ ...input, teamId: before.teamId, transfers })
  if (!transferIds) return [saved]
  const cleared = input.memberIds.filter((id) => before.memberIds.includes(id) && !marked.includes(id))
  const otherIds = (await allTeams()).flatMap(({ id }) => (id === before.teamId ? [] : id))
  const others = otherIds.map(await readRosters(otherIds)).flatMap((roster) => {
    const all = Object.entries(roster.transfers ?? {})
    const kept = all.filter(([id]) => !cleared.includes(id))
    return kept.length < all.length ? saveRoster({ ...roster, transfers: Object.fromEntries(kept) }) : []
  })
  return [saved, ...others]
}

export const lineupHandlers = handling(lineupRoutes, {
  'GET /api/me/teams': async ({ caller, now }) => ({ items: await teamsOf(caller, now) }),

  'PUT /api/teams/{id}/roster': async ({ params: { id: teamId }, body, caller, now, commit }) => {
    await optimistically(async () => {
      await checkPlayers(body, now)
      const [team, before] = await Promise.all([getTeam(teamId), getRoster(teamId)])
      if (body.version !== before.version) throw staleVersion()
      const someoneLeaves = before.memberIds.some((id) => !body.memberIds.includes(id))
      const tidy = someoneLeaves ? [enqueue({ kind: 'tidy-lineups', teamId })] : []
      const joining = body.memberIds.filter((id) => !before.memberIds.includes(id))
      const named = body.captainId && body.captainId !== before.captainId ? [body.captainId] : []
      const replaced = body.captainId === before.captainId ? [] : butCaller([before.captainId], caller)
      const newPlayers = joining.filter((id) => !named.includes(id))
      await commit(
        [
          ...(await saveRosters(before, body, now)),
          ...joining.map(stillMember),
          check(teamKey(teamId), { when: EXISTS }),
          ...tidy,
          ...notify(newPlayers, joinedTeam(team)),
          ...notify(named, namedCaptain(team)),
          ...notify(replaced, noLongerCaptain(team)),
        ],
        undefined,
      )
    })
  },

  'GET /api/teams/{id}/matches': ({ params, caller, now }) => seasonOfTeam(params.id, caller, now),

  'POST /api/teams/{id}/matches': ({ params, body, caller, now, commit }) =>
    optimistically(async () => {
      const { team, roster } = await getLedTeam(params.id, caller)
      const event = newMatch(team, body, caller, now)
      const writes = [...create({ team, roster, event, caller, now }), stillAsRead(roster)]
      return commit(writes, { id: event.id }, { asStaff: true })
    }),

  'PUT /api/teams/{id}/matches/{eventId}/details': (request) =>
    onMatch(request, (context) => amend(context, request.body), { audited: true }),

  'PUT /api/teams/{id}/matches/{eventId}': (request) => onMatch(request, enter),

  'DELETE /api/teams/{id}/matches/{eventId}': (request) => onMatch(request, withdraw, { audited: true }),

  'PUT /api/teams/{id}/matches/{eventId}/answers/{memberId}': (request) =>
    onMatch(request, (context) => answer(context, request.params.memberId, request.body.available)),

  'POST /api/teams/{id}/matches/{eventId}/reminder': (request) => onMatch(request, askAgain),

  'PUT /api/teams/{id}/matches/{eventId}/lineup': (request) =>
    onMatch(request, (context) => pick(context, request.body)),
})
