import { notify, type Member } from '#people/public'
import { conflict, invalid } from '#platform/errors'
import type { Write } from '#platform/writes'
import { rankAmong, readClaims, type Claim, type Seats } from '#season/public'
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

export const freeIn = (group: Group, roster: Roster): number =>
  Math.max(0, placesIn(group, roster.season) - roster.confirmed.length)

export const seatsOf = ({ groupId, confirmed, waiting, since }: Roster): Seats => ({
  id: groupId,
  memberIds: confirmed,
  queue: waiting.map((memberId) => ({ memberId, since: since[memberId] ?? '' })),
})

function checkQueue(length: number): void {
  if (length > GROUP_LIMITS.waiting) throw conflict('waitlist_full', "Ce groupe et sa liste d'attente sont complets.")
}

/**
 * The writes that add a member to a group or to its waiting list, behind the enrolment forms unless staff place them.
 * Someone who is already there stays as they are. The caller checks who may join, and adds `timetableUnchanged`.
 */
export async function join(
  group: Group,
  roster: Roster,
  memberId: string,
  now: Date,
  { byStaff = false } = {},
): Promise<{ writes: Write[]; status: BookingStatus }> {
  if (planIn(group, roster.season).mode !== 'season')
    throw conflict('not_a_season_group', "Ce groupe ne prend pas d'inscription à l'année.")
  if (!openSeasons(now).includes(roster.season))
    throw invalid({ season: "On ne s'inscrit que pour cette saison ou la suivante" })
  const statusIn = (ids: string[]): BookingStatus => (ids.includes(memberId) ? 'confirmed' : 'waiting')
  if (everyoneIn(roster).includes(memberId)) return { writes: [], status: statusIn(roster.confirmed) }

  const forms = byStaff ? undefined : await readClaims(seatsOf(roster), roster.season)
  const own = forms?.claims.find((claim) => claim.memberId === memberId)
  if (own) {
    const after = withClaim(group, roster, { ...own, memberId }, now)
    const promoted = await nextInLine(group, after, now)
    return { writes: promote(group, after, promoted, now), status: statusIn([...after.confirmed, ...promoted]) }
  }
  const ahead = forms ? forms.claims.length + roster.waiting.length : 0
  const [seated, queued] = freeIn(group, roster) > ahead ? [[memberId], []] : [[], [memberId]]
  checkQueue(roster.waiting.length + queued.length)
  const places = placesIn(group, roster.season) - ahead
  const append = appendToRoster({ ...roster, groupName: group.name }, seated, queued, places, now)
  return { writes: forms && seated.length > 0 ? [append, forms.unchanged] : [append], status: statusIn(seated) }
}

/** A member takes the place that their enrolment form held, or else its turn in the queue. */
export function withClaim(group: Group, roster: Roster, claim: Claim & { memberId: string }, now: Date): Roster {
  const { memberId, isQueued, askedAt = now.toISOString() } = claim
  const { confirmed, waiting, since } = roster
  if (confirmed.includes(memberId)) return roster
  if (!isQueued && freeIn(group, roster) > 0)
    return {
      ...roster,
      confirmed: [...confirmed, memberId],
      waiting: waiting.filter((id) => id !== memberId),
      since: { ...since, [memberId]: now.toISOString() },
    }
  if (waiting.includes(memberId)) return roster
  checkQueue(waiting.length + 1)
  const rank = rankAmong(seatsOf(roster).queue, { ...claim, askedAt })
  return { ...roster, waiting: waiting.toSpliced(rank, 0, memberId), since: { ...since, [memberId]: askedAt } }
}

/** The members whose turn has come. Forms that hold a place or came first count, but for those `taken` just now. */
export async function nextInLine(group: Group, roster: Roster, now: Date, taken: Claim[] = []): Promise<string[]> {
  const [free, seats] = [freeIn(group, roster), seatsOf(roster)]
  if (free === 0 || roster.waiting.length === 0 || !openSeasons(now).includes(roster.season)) return []
  const ranks = (await readClaims(seats, roster.season)).claims
    .filter(({ applicantId }) => !taken.some((claim) => claim.applicantId === applicantId))
    .map((claim) => (claim.isQueued ? rankAmong(seats.queue, claim) : 0))
  return roster.waiting.filter((_, rank) => rank + ranks.filter((each) => each <= rank).length < free)
}

/** Saves a roster with its free places handed to the head of the queue, so that nobody else can see them free. */
export const settle = async (group: Group, roster: Roster, now: Date, taken?: Claim[]): Promise<Write[]> =>
  promote(group, roster, await nextInLine(group, roster, now, taken), now)

export function promote(group: Group, roster: Roster, promoted: string[], now: Date): Write[] {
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
export async function leave(
  group: Group,
  roster: Roster,
  memberId: string,
  now: Date,
  { asStaff = false } = {},
): Promise<Write[]> {
  if (!everyoneIn(roster).includes(memberId)) return []
  const isTold = asStaff && openSeasons(now).includes(roster.season)
  return [
    ...(await settle(group, without(roster, [memberId], now), now)),
    ...notify(isTold ? [memberId] : [], placeRemoved(group, roster.season)),
  ]
}
