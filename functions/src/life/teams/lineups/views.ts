import { actsFor, byName, getMembers, holderId, isShownTo, nameShownTo, type Caller, type Member } from '#people/public'
import { byId } from '#platform/lists'
import { familyLicences } from '#season/public'
import type { Match, MyTeam, Player } from '#shared/life/teams/lineups'
import { fullName } from '#shared/platform/format'
import { isAdmin } from '#shared/platform/roles'
import type { ClubEvent } from '../../events/model'
import { reread } from '../../events/store'
import { allTeams } from '../store'
import { isOwnMatch } from './matches'
import { readRosters, type Roster } from './rosters'
import { lineupOf, listMatches, mapPlayers } from './store'

/** In person: a captain's parents do not lead the team. */
export const isCaptain = (caller: Caller, roster: Roster): boolean => roster.captainId === holderId(caller.account)

export const canLead = (caller: Caller, roster: Roster): boolean => isCaptain(caller, roster) || isAdmin(caller.roles)

function toMatch(event: ClubEvent, { teamId, memberIds }: Roster): Match[] {
  const lineup = lineupOf(event, teamId)
  if (!lineup) return []
  // Someone who has just left the team is still named until the line-ups are tidied.
  const { answers, pickedIds } = mapPlayers(lineup, (id) => (memberIds.includes(id) ? id : undefined))
  return [{ ...event, ...lineup, answers, pickedIds, isOwn: isOwnMatch(event, teamId), eventVersion: event.version }]
}

/** Children of other families get stand-in ids, dealt again for each match, so that none can be followed. */
function withoutIds(team: MyTeam, hiddenIds: string[]): MyTeam {
  const aliases =
    (order: string[]): ((id: string) => string) =>
    (id) =>
      order.includes(id) ? `young-${order.indexOf(id) + 1}` : id
  const dealt = (match: Match): Match => {
    const state = (id: string): string => `${match.pickedIds.includes(id)} ${match.answers[id]}`
    const alias = aliases(hiddenIds.toSorted((a, b) => state(a).localeCompare(state(b))))
    const answers = Object.entries(match.answers).map(([id, answer]) => [alias(id), answer] as const)
    return { ...match, answers: Object.fromEntries(answers), pickedIds: match.pickedIds.map(alias) }
  }
  const alias = aliases(hiddenIds)
  const players = team.players.map((player) => ({ ...player, id: alias(player.id) }))
  return { ...team, captainId: team.captainId && alias(team.captainId), players, matches: team.matches.map(dealt) }
}

export async function teamsOf(caller: Caller, now: Date): Promise<MyTeam[]> {
  const all = await allTeams()
  const rosterOf = await readRosters(all.map(({ id }) => id))
  const teams = all.filter(
    ({ id }) => isAdmin(caller.roles) || rosterOf(id).memberIds.some((each) => actsFor(caller, each)),
  )
  if (teams.length === 0) return []

  const playersOf = (led: boolean): string[] =>
    teams.map(({ id }) => rosterOf(id)).flatMap((roster) => (canLead(caller, roster) === led ? roster.memberIds : []))
  const [ranked, teammates, matches] = await Promise.all([
    playersOf(true).length > 0 ? familyLicences([...new Set(playersOf(true))], now).then(byId) : undefined,
    getMembers(playersOf(false)),
    listMatches(now.toISOString()).then(reread),
  ])

  // An admin chose the captain, who cannot pick among children without their names.
  function toPlayer(id: string, isLed: boolean): Player {
    const known = { id, isMine: actsFor(caller, id) }
    const member = isLed ? ranked?.get(id) : undefined
    if (!member) return { ...known, name: nameShownTo(caller, teammates.get(id), now) }
    const { gender, licence } = member
    return { ...known, name: fullName(member), gender, rankings: licence?.rankings, licenceStatus: licence?.status }
  }

  return teams.map((team) => {
    const roster = rosterOf(team.id)
    const isLed = canLead(caller, roster)
    const view = {
      ...team,
      ...roster,
      canLead: isLed,
      players: roster.memberIds.map((id) => toPlayer(id, isLed)).sort(byName),
      matches: matches.flatMap((event) => toMatch(event, roster)),
    }
    const isHidden = (member?: Member): boolean => member !== undefined && !isShownTo(caller, member, now)
    return isLed
      ? view
      : withoutIds(
          view,
          roster.memberIds.filter((id) => isHidden(teammates.get(id))),
        )
  })
}
