// A group's members are on no séance's roster: they are read from the group whenever a séance is shown or announced.
import { notify } from '#people/public'
import type { Message } from '#platform/message'
import { enqueue } from '#platform/outbox'
import { queryPage } from '#platform/table'
import type { Write } from '#platform/writes'
import type { Absence } from '#shared/life/events/events'
import { seasonAt } from '#shared/platform/season'
import { isAhead, type ClubEvent } from '../../events/model'
import { absenceFrom, readAbsences } from './absences'
import { readRosters, rostersSince, type Roster, type RosterRef } from './rosters'

export interface Regular {
  memberId: string
  /** When they took their place. */
  since: string
  absence?: Absence
}

export type RegularsOf = (event: ClubEvent) => Regular[]

export const rosterRefs = ({ groupId, startsAt }: ClubEvent): RosterRef[] =>
  groupId ? [{ groupId, season: seasonAt(startsAt) }] : []

/** The group's members, and those who were there for this séance and have left since. */
function placesAt({ confirmed, since, former = [] }: Roster, { endsAt }: ClubEvent): Regular[] {
  const places = new Map(confirmed.map((id) => [id, since[id] ?? '']))
  for (const [index, stay] of former.entries())
    if (stay.since <= endsAt && endsAt <= stay.until) places.set(stay.memberId ?? `former-${index}`, stay.since)
  return [...places].map(([memberId, since]) => ({ memberId, since }))
}

/** Gives each event's expected members. With `absencesOf`, only those members' absences are read. */
export async function readRegulars(events: ClubEvent[], absencesOf?: string[]): Promise<RegularsOf> {
  const rosterOf = await readRosters(events.flatMap(rosterRefs))
  const placesOf: RegularsOf = (event) => rosterRefs(event).flatMap((ref) => placesAt(rosterOf(ref), event))
  const everyone = new Set(events.flatMap(placesOf).map(({ memberId }) => memberId))
  const absences = await readAbsences([...everyone].filter((id) => absencesOf?.includes(id) ?? true))
  return (event) =>
    placesOf(event).map((place) => ({ ...place, absence: absenceFrom(absences(place.memberId), event) }))
}

/** A group's séances that end between two instants. From an index, which lags. */
export async function seancesOf(groupId: string, between: [string, string], limit = Infinity): Promise<ClubEvent[]> {
  return (await queryPage<ClubEvent>({ index: 'gsi4', pk: `GROUP#${groupId}`, between }, limit)).items
}

/** The séances of these members' groups that end after an instant, at most `limit` a group. */
export async function seancesOfMembers(memberIds: string[], after: string, limit?: number): Promise<ClubEvent[]> {
  const rosters = await rostersSince(seasonAt(after))
  const groupIds = new Set(
    rosters.flatMap(({ groupId, confirmed }) => (confirmed.some((id) => memberIds.includes(id)) ? groupId : [])),
  )
  return (await Promise.all([...groupIds].map((id) => seancesOf(id, [after, '9'], limit)))).flat()
}

declare module '#platform/outbox' {
  interface Tasks {
    'tell-group': RosterRef & { memberIds: string[]; message: Message }
  }
}

/** Like `notify`, and also reaches the group of a séance that is still to be played. One write. */
export function tell(event: ClubEvent, memberIds: string[], message: Message, now: Date): Write[] {
  const [ref] = isAhead(event, event, now) ? rosterRefs(event) : []
  return ref ? [enqueue({ kind: 'tell-group', ...ref, memberIds, message })] : notify(memberIds, message)
}
