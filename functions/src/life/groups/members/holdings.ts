import type { Holdings } from '#people/public'
import { optimistically, remove, transact } from '#platform/writes'
import { formatDate } from '#shared/platform/format'
import { seasonAt, seasonName } from '#shared/platform/season'
import { getTimetable, saveGroups, timetableUnchanged } from '../timetable/store'
import { absencesKey, getAbsences, saveAbsences } from './absences'
import { leave, settle, without } from './joining'
import { everyoneIn, formerIds, getRoster, rostersSince, saveRoster, type Roster } from './rosters'

const names = (roster: Roster, memberId: string): boolean =>
  [...everyoneIn(roster), ...formerIds(roster)].includes(memberId)

const rostersOf = async (memberId: string, season = 0): Promise<Roster[]> =>
  (await rostersSince(season)).filter((roster) => names(roster, memberId))

/** In a group under both ids, a person keeps the better of their two places. */
function renamed(roster: Roster, fromId: string, intoId: string): Roster {
  const rename = (ids: string[]): string[] => [...new Set(ids.map((id) => (id === fromId ? intoId : id)))]
  const confirmed = rename(roster.confirmed)
  const waiting = rename(roster.waiting).filter((id) => !confirmed.includes(id))
  const bestId = everyoneIn(roster).find((id) => id === fromId || id === intoId) ?? intoId
  return { ...roster, confirmed, waiting, since: { ...roster.since, [intoId]: roster.since[bestId] ?? '' } }
}

/** Hands a member's places and coaching to another, or to nobody. */
async function handOver(fromId: string, intoId?: string): Promise<void> {
  for (const ref of await rostersOf(fromId))
    await optimistically(async () => {
      const [timetable, before] = await Promise.all([getTimetable(), getRoster(ref)])
      if (!names(before, fromId)) return
      const group = timetable.groups.find(({ id }) => id === ref.groupId)
      const rest = intoId ? renamed(before, fromId, intoId) : without(before, [fromId], new Date())
      const former = rest.former?.map((stay) => (stay.memberId === fromId ? { ...stay, memberId: intoId } : stay))
      const roster = { ...rest, former }
      await transact([
        timetableUnchanged(timetable),
        ...(group ? await settle(group, roster, new Date()) : [saveRoster(roster)]),
      ])
    })

  await optimistically(async () => {
    const timetable = await getTimetable()
    const groups = timetable.groups.map((group) => {
      if (!group.coachIds.includes(fromId)) return group
      const coachIds = new Set(group.coachIds.flatMap((id) => (id === fromId ? (intoId ?? []) : id)))
      return { ...group, coachIds: [...coachIds], version: group.version + 1 }
    })
    if (groups.some((group) => !timetable.groups.includes(group))) await transact([saveGroups(timetable, groups)])
  })

  await optimistically(async () => {
    const { absences, version } = await getAbsences(fromId)
    if (version === 0) return
    const kept = intoId ? await getAbsences(intoId) : undefined
    const added = absences.filter(({ id }) => !kept?.absences.some((each) => each.id === id))
    await transact([
      remove(absencesKey(fromId)),
      ...(kept ? [saveAbsences(kept, [...kept.absences, ...added], new Date())] : []),
    ])
  })
}

/** Gives a member's place to the next in line, and tells both. */
export function freePlace(ref: Roster, memberId: string): Promise<void> {
  return optimistically(async () => {
    const [timetable, roster] = await Promise.all([getTimetable(), getRoster(ref)])
    const group = timetable.groups.find(({ id }) => id === ref.groupId)
    const writes = group ? await leave(group, roster, memberId, new Date(), { asStaff: true }) : []
    if (writes.length > 0) await transact([timetableUnchanged(timetable), ...writes])
  })
}

export const holdings: Holdings = {
  async read(memberId) {
    const [rosters, { groups }, { absences }] = await Promise.all([
      rostersOf(memberId),
      getTimetable(),
      getAbsences(memberId),
    ])
    return {
      Groupes: [
        ...rosters.map(({ groupName, season, confirmed, waiting }) => ({
          Groupe: groupName,
          Saison: seasonName(season),
          Statut: confirmed.includes(memberId)
            ? 'Inscription confirmée'
            : waiting.includes(memberId)
              ? "En liste d'attente"
              : 'Groupe quitté',
        })),
        ...groups.flatMap(({ name, coachIds }) =>
          coachIds.includes(memberId) ? { Groupe: name, Statut: 'Entraîneur' } : [],
        ),
      ],
      'Absences signalées': absences.map(({ from, to, reason }) => ({
        Du: formatDate(from),
        Au: formatDate(to),
        Motif: reason,
      })),
    }
  },

  merge: handOver,

  async release(memberIds) {
    for (const memberId of memberIds)
      for (const roster of await rostersOf(memberId, seasonAt(new Date()))) await freePlace(roster, memberId)
  },

  erase: ({ memberId }) => handOver(memberId),
}
