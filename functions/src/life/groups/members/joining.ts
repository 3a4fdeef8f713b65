import { notify, type Member } from '#people/public'
import { conflict, invalid } from '#platform/errors'
import type { Write } from '#platform/writes'
import type { BookingStatus } from '#shared/life/events/events'
import { GROUP_LIMITS } from '#shared/life/groups/groups'
import { parisDate } from '#shared/platform/format'
import { firstDayOf, lastDayOf } from '#shared/platform/season'
import { fitsAges, formatAges, planOn, type Ages, type Group, type Plan } from '#shared/platform/timetable'
import { placeGranted, placeRemoved } from '../notices'
import { appendToRoster, everyoneIn, openSeasons, saveRoster, type Roster, type Stay } from './rosters'

/** A change dated next season leaves this one's places and ages alone. */
export const planIn = (group: Group, season: number): Plan => planOn(group, lastDayOf(season))

export const placesIn = (group: Group, season: number): number => planIn(group, season).capacity

export function checkAge(ages: Ages, { firstName, birthDate }: Member, season: number): void {
  if (fitsAges(ages, birthDate, season)) return
  const cause = birthDate
    ? `${firstName} n'a pas cet âge au 31 décembre ${season}`
    : `la date de naissance de ${firstName} manque sur sa fiche`
  throw conflict(
    'wrong_age',
    `Ces séances sont réservées aux ${formatAges(ages)} : ${cause}. Contactez le club pour une exception.`,
  )
}

/**
 * The writes that add people to a group, in order, as far as its places go and then to its waiting list. Someone who is
 * already there stays as they are. The caller checks who may join, and adds `timetableUnchanged`.
 */
export function join(
  group: Group,
  roster: Roster,
  memberIds: string[],
  now: Date,
): { writes: Write[]; statusOf: (memberId: string) => BookingStatus } {
  if (planIn(group, roster.season).mode !== 'season')
    throw conflict('not_a_season_group', "Ce groupe ne prend pas d'inscription à l'année.")
  if (!openSeasons(now).includes(roster.season))
    throw invalid({ season: "On ne s'inscrit que pour cette saison ou la suivante" })
  const places = placesIn(group, roster.season)
  const arriving = [...new Set(memberIds)].filter((id) => !everyoneIn(roster).includes(id))
  const free = Math.max(0, places - roster.confirmed.length)
  const [seated, queued] = [arriving.slice(0, free), arriving.slice(free)]
  if (roster.waiting.length + queued.length > GROUP_LIMITS.waiting)
    throw conflict('waitlist_full', "Ce groupe et sa liste d'attente sont complets.")
  return {
    writes:
      arriving.length > 0 ? [appendToRoster({ ...roster, groupName: group.name }, seated, queued, places, now)] : [],
    statusOf: (id) => (seated.includes(id) || roster.confirmed.includes(id) ? 'confirmed' : 'waiting'),
  }
}

/** Saves a roster with its free places handed to the head of the queue, so that nobody else can see them free. */
export function settle(group: Group, roster: Roster, now: Date): Write[] {
  const free = Math.max(0, placesIn(group, roster.season) - roster.confirmed.length)
  const promoted = openSeasons(now).includes(roster.season) ? roster.waiting.slice(0, free) : []
  const [today, firstDay] = [parisDate(now), firstDayOf(roster.season)]
  return [
    saveRoster({
      ...roster,
      groupName: group.name,
      confirmed: [...roster.confirmed, ...promoted],
      waiting: roster.waiting.slice(promoted.length),
      since: { ...roster.since, ...Object.fromEntries(promoted.map((id) => [id, now.toISOString()])) },
    }),
    ...notify(promoted, placeGranted(planOn(group, today < firstDay ? firstDay : today), roster.season)),
  ]
}

/** So that joining and leaving over and over cannot fill the item. */
const STAYS_KEPT = 3

/** The places given up are noted, since past séances still count them. */
export function without(roster: Roster, memberIds: string[], now: Date): Roster {
  const stays = [
    ...(roster.former ?? []),
    ...roster.confirmed
      .filter((id) => memberIds.includes(id))
      .map((memberId) => ({ memberId, since: roster.since[memberId] ?? '', until: now.toISOString() })),
  ]
  const isRecent = (stay: Stay): boolean =>
    stays
      .filter(({ memberId }) => memberId === stay.memberId)
      .slice(-STAYS_KEPT)
      .includes(stay)
  return {
    ...roster,
    confirmed: roster.confirmed.filter((id) => !memberIds.includes(id)),
    waiting: roster.waiting.filter((id) => !memberIds.includes(id)),
    former: stays.filter((stay) => !stay.memberId || isRecent(stay)),
  }
}

/** Leaving twice does nothing. */
export function leave(group: Group, roster: Roster, memberId: string, now: Date, { asStaff = false } = {}): Write[] {
  if (!everyoneIn(roster).includes(memberId)) return []
  const isTold = asStaff && openSeasons(now).includes(roster.season)
  return [
    ...settle(group, without(roster, [memberId], now), now),
    ...notify(isTold ? [memberId] : [], placeRemoved(group, roster.season)),
  ]
}
