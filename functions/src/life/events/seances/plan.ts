import { digest } from '#platform/ids'
import { countDays, type Days, type GenerationInput, type PlannedSession } from '#shared/life/events/seances'
import { fold } from '#shared/platform/format'
import type { TemplateSeance } from '#shared/platform/settings'
import { addDays, toInstant, weekday } from '#shared/platform/time'
import type { ClubEvent } from '../model'
import { overlap } from './holidays'
import { publicHolidays } from './public-holidays'
import type { HolidayList } from './store'

export interface Planned extends PlannedSession {
  line: TemplateSeance
}

/** One per line and week, whatever the line's day, hours or title have become since. */
const sessionId = (line: TemplateSeance, day: string): string =>
  `evt_${digest('session', line.id, addDays(day, 1 - line.weekday))}`

function daysOn(wanted: number, { from, to }: Days): string[] {
  const first = addDays(from, (wanted - weekday(from) + 7) % 7)
  return Array.from({ length: Math.ceil(countDays({ from: first, to }) / 7) }, (_, week) => addDays(first, week * 7))
}

/** Every occurrence of the template in a range, earliest first. Each time is read on its own day's clock. */
export function planSessions(
  template: TemplateSeance[],
  input: GenerationInput,
  { periods: holidays, holidayRegion }: HolidayList,
): Planned[] {
  const daysOff = [
    ...holidays.filter(({ kind }) => kind === 'closure'),
    ...publicHolidays(input, holidayRegion).map(({ day, name }) => ({ from: day, to: day, name: `${name} (férié)` })),
  ]
  const daysOffSchool = [...holidays, ...daysOff]

  const plan = (line: TemplateSeance, day: string): Planned => {
    const avoided = line.inSchoolHolidays ? daysOff : daysOffSchool
    const skippedFor = input.skipHolidays
      ? avoided.find((off) => overlap(off, { from: day, to: day }))?.name
      : undefined
    return {
      id: sessionId(line, day),
      line,
      templateId: line.id,
      title: line.title,
      day,
      startsAt: toInstant(`${day}T${line.from}`, input.timeZone),
      endsAt: toInstant(`${day}T${line.to}`, input.timeZone),
      status: skippedFor ? 'skipped' : 'new',
      skippedFor,
    }
  }
  return (
    template
      .flatMap((line) => daysOn(line.weekday, input).map((day) => plan(line, day)))
      // A séance within the hour that the clocks skip in March has no length that night.
      .filter(({ startsAt, endsAt }) => startsAt < endsAt)
      .toSorted((a, b) => a.startsAt.localeCompare(b.startsAt))
  )
}

/**
 * A séance exists if its id does, wherever it was moved; or if an event of the same title, typed in by hand or generated
 * from a line since deleted, overlaps it.
 */
export function markExisting(planned: Planned[], stored: ClubEvent[], template: TemplateSeance[]): Planned[] {
  const ids = new Set(stored.map(({ id }) => id))
  const strays = stored.filter(({ templateId }) => !template.some(({ id }) => id === templateId))
  const hasTwin = ({ title, startsAt, endsAt }: Planned): boolean =>
    strays.some((event) => event.startsAt < endsAt && startsAt < event.endsAt && fold(event.title) === fold(title))
  return planned.map((session) =>
    ids.has(session.id) || hasTwin(session) ? { ...session, status: 'exists', skippedFor: undefined } : session,
  )
}
