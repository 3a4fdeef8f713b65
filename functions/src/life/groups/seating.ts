// What the enrolment form asks of the groups.
import type { FeatureTasks } from '#platform/outbox'
import { optimistically, transact } from '#platform/writes'
import { offerFreedPlaces, readClaims, type Seating } from '#season/public'
import { seasonAt } from '#shared/platform/season'
import { freeIn, nextInLine, planIn, promote, seatsOf, settle, withClaim } from './members/joining'
import { getRoster, openSeasons, readRosters, rostersSince, rosterUnchanged, type RosterRef } from './members/rosters'
import { getTimetable, timetableUnchanged } from './timetable/store'

export const seating: Seating = {
  async groupsOf(season, now) {
    if (!openSeasons(now).includes(season)) return []
    const groups = (await getTimetable()).groups.filter((group) => planIn(group, season).mode === 'season')
    const rosterOf = await readRosters(groups.map(({ id }) => ({ groupId: id, season })))
    return groups.map((group) => {
      const roster = rosterOf({ groupId: group.id, season })
      return {
        ...group,
        ...planIn(group, season),
        ...seatsOf(roster),
        freePlaces: freeIn(group, roster),
        unchanged: rosterUnchanged(roster),
      }
    })
  },

  async seat(wishes, season, now) {
    if (wishes.length === 0 || !openSeasons(now).includes(season)) return []
    const timetable = await getTimetable()
    const writes = [timetableUnchanged(timetable)]
    for (const group of timetable.groups) {
      const own = wishes.filter(({ groupId }) => groupId === group.id)
      if (planIn(group, season).mode !== 'season' || own.length === 0) continue
      const before = await getRoster({ groupId: group.id, season })
      // Where both parents sent a form, the earlier one holds the place, whichever is validated.
      const { claims } = await readClaims(seatsOf(before), season)
      const earliest = own.map((wish) => ({
        ...(claims.find(({ applicantId }) => applicantId === wish.applicantId) ?? wish),
        memberId: wish.memberId,
      }))
      const roster = earliest.reduce((each, wish) => withClaim(group, each, wish, now), before)
      writes.push(...(await settle(group, roster, now, own)))
    }
    return writes
  },
}

async function offerToMembers(ref: RosterRef, now: Date): Promise<void> {
  const [timetable, roster] = await Promise.all([getTimetable(), getRoster(ref)])
  const group = timetable.groups.find(({ id }) => id === ref.groupId)
  const promoted = group ? await nextInLine(group, roster, now) : []
  if (group && promoted.length > 0)
    await transact([timetableUnchanged(timetable), ...promote(group, roster, promoted, now)])
}

async function offerPlaces(): Promise<void> {
  const now = new Date()
  for (const season of openSeasons(now)) await offerFreedPlaces(seating, season, now)
  for (const roster of await rostersSince(seasonAt(now)))
    if (roster.waiting.length > 0) await optimistically(() => offerToMembers(roster, now))
}

export const tasks: FeatureTasks = {
  runners: { 'offer-group-places': offerPlaces },
  // Once an hour.
  scheduled: (now) => [{ occasion: now.toISOString().slice(0, 13), task: { kind: 'offer-group-places' } }],
}
