import { queryAll } from '#platform/table'
import type { MemberAttendance } from '#shared/life/groups/of-member'
import { daysAfter, parisDate } from '#shared/platform/format'
import { pickedFor, type ClubEvent } from '../../events/model'
import { getAbsences } from '../members/absences'
import { readRegulars } from '../members/regulars'
import { LOOKED_BACK_DAYS, wasExpected } from './missed'
import { getSheets } from './store'

const isSeated = (event: ClubEvent, memberId: string): boolean =>
  [...event.slots.flatMap(({ confirmed }) => confirmed), ...pickedFor(event)].includes(memberId)

/** Reads the club's recent registers, since a member's own presences are in no order of date and miss their absences. */
export async function attendanceOf(memberId: string, now: Date): Promise<MemberAttendance> {
  const events = await queryAll<ClubEvent>({
    index: 'gsi1',
    pk: 'EVENTS',
    // A register opens before its séance starts.
    between: [daysAfter(now, -LOOKED_BACK_DAYS), daysAfter(now, 1)],
    filter: 'attribute_exists(hasAttendance) AND attribute_not_exists(cancellation)',
    descending: true,
  })
  const [sheets, regularsOf, { absences }] = await Promise.all([
    getSheets(events),
    readRegulars(events, [memberId]),
    getAbsences(memberId),
  ])

  function statusAt(event: ClubEvent): MemberAttendance['seances'][number]['status'] | undefined {
    const sheet = sheets.get(event.id)
    if (sheet?.presentIds.includes(memberId)) return 'present'
    if (!sheet?.presentIds.length || event.startsAt > now.toISOString()) return undefined
    const regular = regularsOf(event).find((each) => each.memberId === memberId)
    if (regular && wasExpected(regular, event, sheet)) return regular.absence ? 'excused' : 'absent'
    return isSeated(event, memberId) ? 'absent' : undefined
  }

  return {
    seances: events.flatMap((event) => {
      const status = statusAt(event)
      return status ? { ...event, status } : []
    }),
    absences: absences.filter(({ to }) => to >= parisDate(now)),
  }
}
