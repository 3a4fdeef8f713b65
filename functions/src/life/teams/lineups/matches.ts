import { actsFor, butCaller, getMember, holderId, notify, type Caller } from '#people/public'
import { conflict, forbidden, invalid, notFound, staleVersion } from '#platform/errors'
import type { Write } from '#platform/writes'
import type { MatchInput } from '#shared/life/events/events'
import { LINEUP_LIMITS, type LineupInput } from '#shared/life/teams/lineups'
import type { Team } from '#shared/life/teams/teams'
import { fullName, parisDate } from '#shared/platform/format'
import { discard, edit, newEvent } from '../../events/editing'
import { hasEnded, isAhead, type ClubEvent, type Lineup } from '../../events/model'
import { insertEvent } from '../../events/store'
import { areYouAvailable, dropped, picked, pulledOut, withdrawn } from './notices'
import type { Roster } from './rosters'
import { lineupOf, saveLineup } from './store'

/** All that a decision about a team's match rests on. */
export interface Fixture {
  team: Team
  roster: Roster
  event: ClubEvent
  caller: Caller
  now: Date
}

function refuseUnlessAhead({ event, now }: Fixture): void {
  if (event.cancellation) throw conflict('event_cancelled', 'Cette rencontre est annulée.')
  if (hasEnded(event, now)) throw conflict('event_past', 'Cette rencontre est terminée.')
}

function openLineup(fixture: Fixture): Lineup {
  const lineup = lineupOf(fixture.event, fixture.team.id)
  if (!lineup) throw notFound("L'équipe ne joue pas cette rencontre.")
  refuseUnlessAhead(fixture)
  return lineup
}

/** Once a coach has given it slots or a register, or another team has joined, it is the club's. */
export const isOwnMatch = (event: ClubEvent, teamId: string): boolean =>
  event.teamId === teamId &&
  event.typeId === 'match' &&
  event.slots.length === 0 &&
  !event.hasAttendance &&
  event.lineups?.length === 1

const blankLineup = (team: Team, now: Date): Lineup => ({
  teamId: team.id,
  answers: {},
  pickedIds: [],
  note: null,
  askedOn: parisDate(now),
  version: 1,
})

const askPlayers = ({ team, roster, event, caller }: Fixture): Write[] =>
  notify(butCaller(roster.memberIds, caller), areYouAvailable(team, event))

function refuseIfPast(input: MatchInput, now: Date): void {
  if (hasEnded(input, now)) throw invalid({ endsAt: 'Cette date est passée' })
}

export function newMatch(team: Team, input: MatchInput, caller: Caller, now: Date): ClubEvent {
  refuseIfPast(input, now)
  const event = newEvent({ ...input, typeId: 'match', description: null, slots: [] }, holderId(caller.account), now)
  return { ...event, teamId: team.id, lineups: [blankLineup(team, now)] }
}

export const create = (fixture: Fixture): Write[] => [insertEvent(fixture.event), ...askPlayers(fixture)]

export function amend(fixture: Fixture, input: MatchInput & { version: number }): Write[] {
  const { team, event, now } = fixture
  openLineup(fixture)
  if (!isOwnMatch(event, team.id)) throw forbidden('Seul un entraîneur ou un administrateur peut modifier ce match.')
  refuseIfPast(input, now)
  return edit(event, { ...event, ...input, confirmRemoval: false }, now)
}

export function enter(fixture: Fixture): Write[] {
  const { team, event, now } = fixture
  if (lineupOf(event, team.id)) return []
  if (event.typeId !== 'match') throw conflict('not_a_match', "Cet événement n'est pas de type Match.")
  refuseUnlessAhead(fixture)
  if ((event.lineups?.length ?? 0) >= LINEUP_LIMITS.teamsPerMatch)
    throw conflict('too_many_teams', `Une rencontre compte au plus ${LINEUP_LIMITS.teamsPerMatch} équipes du club.`)
  return [saveLineup(event, team.id, blankLineup(team, now)), ...askPlayers(fixture)]
}

export function withdraw({ team, event, caller, now }: Fixture): Write[] {
  const lineup = lineupOf(event, team.id)
  if (!lineup) return []
  if (isOwnMatch(event, team.id) && !hasEnded(event, now)) return discard(event, false, now)
  const told = isAhead(event, event, now) ? butCaller(lineup.pickedIds, caller) : []
  return [saveLineup(event, team.id, undefined), ...notify(told, withdrawn(team, event))]
}

export function askAgain(fixture: Fixture): Write[] {
  const { team, roster, event, caller, now } = fixture
  const lineup = openLineup(fixture)
  const silent = butCaller(roster.memberIds, caller).filter((id) => !(id in lineup.answers))
  if (silent.length === 0) throw conflict('all_answered', 'Tout le monde a répondu.')
  if (lineup.askedOn === parisDate(now))
    throw conflict(
      'already_asked',
      "Les joueurs ont déjà été sollicités aujourd'hui. Vous pourrez les relancer demain.",
    )
  return [
    saveLineup(event, team.id, { ...lineup, askedOn: parisDate(now) }),
    ...notify(silent, areYouAvailable(team, event)),
  ]
}

/** A picked player who says no leaves the line-up in the same write, and the other side hears of it. */
export async function answer(fixture: Fixture, memberId: string, available: boolean): Promise<Write[]> {
  const { team, roster, event, caller } = fixture
  if (!roster.memberIds.includes(memberId)) throw forbidden("Cette personne ne fait pas partie de l'équipe.")
  const before = openLineup(fixture)
  if (before.answers[memberId] === available) return []
  const lineup = { ...before, answers: { ...before.answers, [memberId]: available } }
  if (available || !lineup.pickedIds.includes(memberId)) return [saveLineup(event, team.id, lineup)]

  const member = await getMember(memberId)
  const pickedIds = lineup.pickedIds.filter((id) => id !== memberId)
  const captain = butCaller([roster.captainId], caller)
  return [
    saveLineup(event, team.id, { ...lineup, pickedIds, version: lineup.version + 1 }),
    ...(member ? notify(captain, pulledOut(team, event, fullName(member))) : []),
    ...notify(actsFor(caller, memberId) ? [] : [memberId], dropped(team, event)),
  ]
}

/** Mails those who enter or leave the line-up, and those who stay only if the captain's word has changed. */
export function pick(fixture: Fixture, { memberIds, note, version }: LineupInput): Write[] {
  const { team, roster, event, caller } = fixture
  const before = openLineup(fixture)
  if (memberIds.some((id) => !roster.memberIds.includes(id)))
    throw invalid({ memberIds: "Un joueur choisi ne fait pas partie de l'équipe" })
  if (memberIds.some((id) => before.answers[id] === false))
    throw conflict('player_unavailable', "Un joueur choisi a répondu qu'il n'est pas disponible.")

  const told = memberIds.filter((id) => note !== before.note || !before.pickedIds.includes(id))
  const left = before.pickedIds.filter((id) => !memberIds.includes(id))
  if (told.length + left.length === 0 && note === before.note) return []
  if (version !== before.version) throw staleVersion()
  return [
    saveLineup(event, team.id, { ...before, pickedIds: memberIds, note, version: version + 1 }),
    ...notify(butCaller(told, caller), picked(team, event, note)),
    ...notify(butCaller(left, caller), dropped(team, event)),
  ]
}
