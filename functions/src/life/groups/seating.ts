// What the enrolment form asks of the groups.
import type { FeatureTasks } from '#platform/outbox'
import { offerFreedPlaces, type Seating } from '#season/public'
import { join, placesIn, planIn } from './members/joining'
import { openSeasons, readRosters } from './members/rosters'
import { getTimetable, timetableUnchanged } from './timetable/store'

export const seating: Seating = {
  async groupsOf(season, now) {
    if (!openSeasons(now).includes(season)) return []
    const groups = (await getTimetable()).groups.filter((group) => planIn(group, season).mode === 'season')
    const rosterOf = await readRosters(groups.map(({ id }) => ({ groupId: id, season })))
    return groups.map((group) => {
      const { confirmed } = rosterOf({ groupId: group.id, season })
      return {
        ...group,
        ...planIn(group, season),
        memberIds: confirmed,
        freePlaces: Math.max(0, placesIn(group, season) - confirmed.length),
      }
    })
  },

  async seat(wishes, season, now) {
    if (wishes.length === 0 || !openSeasons(now).includes(season)) return []
    const [timetable, rosterOf] = await Promise.all([
      getTimetable(),
      readRosters(wishes.map(({ groupId }) => ({ groupId, season }))),
    ])
    const writes = timetable.groups.flatMap((group) => {
      const memberIds = wishes.flatMap(({ groupId, memberId }) => (groupId === group.id ? memberId : []))
      if (planIn(group, season).mode !== 'season' || memberIds.length === 0) return []
      return join(group, rosterOf({ groupId: group.id, season }), memberIds, now).writes
    })
    return [timetableUnchanged(timetable), ...writes]
  },
}

declare module '#platform/outbox' {
  interface Tasks {
    'offer-places-to-forms': unknown
  }
}

async function offerPlaces(): Promise<void> {
  const now = new Date()
  for (const season of openSeasons(now)) await offerFreedPlaces(seating, season, now)
}

export const tasks: FeatureTasks = {
  runners: { 'offer-places-to-forms': offerPlaces },
  // Once an hour.
  scheduled: (now) => [{ occasion: now.toISOString().slice(0, 13), task: { kind: 'offer-places-to-forms' } }],
}
