import { digest } from '#platform/ids'
import { countDays, type Days, type PlannedSession } from '#shared/life/events/seances'
import { fold } from '#shared/platform/format'
import { addDays, spanOn, weekday } from '#shared/platform/time'
import type { Group, Plan } from '#shared/platform/timetable'
import { occurrenceOf, timeIdsOf } from '../../groups/timetable/plans'
import type { ClubEvent } from '../model'
import { overlap } from './holidays'
import { publicHolidays } from './public-holidays'
import type { HolidayList } from './store'

export interface Planned extends PlannedSession {
  plan: Plan
}

/** One per weekly time and week, whatever its day, hours or name have become since. */
export const sessionId = (timeId: string, monday: string): string => `evt_${digest('session', timeId, monday)}`

export const mondayOf = (day: string): string => addDays(day, 1 - weekday(day))

export function mondaysOf({ from, to }: Days): string[] {
  const first = mondayOf(from)
  return Array.from({ length: Math.ceil(countDays({ from: first, to }) / 7) }, (_, week) => addDays(first, week * 7))
}

/** A public holiday has no id. */
type DayOff = Days & { id?: string; name: string }

function daysOff({ periods, holidayRegion }: HolidayList, { inSchoolHolidays }: Plan, days: Days): DayOff[] {
  return [
    ...periods.filter(({ kind }) => kind === 'closure' || !inSchoolHolidays),
    ...publicHolidays(days, holidayRegion).map(({ day, name }) => ({ from: day, to: day, name: `${name} (férié)` })),
  ]
}

const covering = (day: string) => (off: Days) => overlap(off, { from: day, to: day })

/** The holiday or closure for which a plan has no séance that day. */
export const dayOffFor = (holidays: HolidayList, plan: Plan, day: string): DayOff | undefined =>
  daysOff(holidays, plan, { from: day, to: day }).find(covering(day))

/** Every séance of these groups in a range, earliest first. Each time is read on its own day's clock. */
export function planSessions(
  groups: Group[],
  input: Days & { skipHolidays: boolean; timeZone?: string },
  holidays: HolidayList,
): Planned[] {
  const mondays = mondaysOf(input)
  const avoided = new Map<Plan, DayOff[]>()

  function inWeek(group: Group, templateId: string, monday: string): Planned[] {
    const occurrence = occurrenceOf(group, templateId, monday)
    if (!occurrence || !covering(occurrence.day)(input)) return []
    const { plan, time, day } = occurrence
    if (input.skipHolidays && !avoided.has(plan)) avoided.set(plan, daysOff(holidays, plan, input))
    const skippedFor = avoided.get(plan)?.find(covering(day))?.name
    const groupId = plan.mode === 'season' ? group.id : undefined
    const session = { id: sessionId(templateId, monday), plan, templateId, groupId, title: plan.name, day, skippedFor }
    return [{ ...session, ...spanOn(day, time, input.timeZone), status: skippedFor ? 'skipped' : 'new' }]
  }
  return (
    groups
      .flatMap((group) => timeIdsOf(group).flatMap((id) => mondays.flatMap((monday) => inWeek(group, id, monday))))
      // A séance within the hour that the clocks skip in March has no length that night.
      .filter(({ startsAt, endsAt }) => startsAt < endsAt)
      .toSorted((a, b) => a.startsAt.localeCompare(b.startsAt))
  )
}

/**
 * A séance exists if its id does, wherever it was moved; or if an event of the same title, typed in by hand or generated
 * from a time since deleted, overlaps it. One that was cancelled with its time stands in for nothing.
 */
export function markExisting(planned: Planned[], stored: ClubEvent[], groups: Group[]): Planned[] {
  const ids = new Set(stored.map(({ id }) => id))
  const timeIds = new Set<string | undefined>(groups.flatMap(timeIdsOf))
  const strays = stored.filter(
    ({ templateId, cancellation }) => !timeIds.has(templateId) && !(templateId && cancellation?.causeId === templateId),
  )
  const hasTwin = ({ title, startsAt, endsAt }: Planned): boolean =>
    strays.some((event) => event.startsAt < endsAt && startsAt < event.endsAt && fold(event.title) === fold(title))
  return planned.map((session) =>
    ids.has(session.id) || hasTwin(session) ? { ...session, status: 'exists', skippedFor: undefined } : session,
  )
}
