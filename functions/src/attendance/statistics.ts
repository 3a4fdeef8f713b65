import { digest } from '#core/ids'
import type { Tally, WeeklySession } from '#shared/attendance'
import { fold, formatTime, parisDate } from '#shared/format'
import { firstDayOf } from '#shared/season'
import { addDays, toInstant, weekday } from '#shared/time'
import { isSession, type ClubEvent } from '../events/model'
import { eventsStarting } from '../events/store'
import { getSheets } from './store'

/** Each event with its counts. Someone booked on two slots takes two seats. */
async function tally(events: ClubEvent[]): Promise<(ClubEvent & Tally)[]> {
  const sheets = await getSheets(events)
  return events.map((event) => ({
    ...event,
    capacity: event.slots.reduce((sum, { capacity }) => sum + capacity, 0),
    booked: event.slots.reduce((sum, { confirmed }) => sum + confirmed.length, 0),
    present: sheets.get(event.id)?.presentIds.length || null,
  }))
}

export const tallyDays = async (from: string, to: string): Promise<Tally[]> =>
  tally(await eventsStarting(toInstant(from), toInstant(addDays(to, 1))))

const placeInWeek = ({ startsAt }: { startsAt: string }): string =>
  `${weekday(parisDate(startsAt))} ${formatTime(startsAt)}`

/** A generated séance stays with its line when moved; those typed in go by their title, weekday and hour. */
const seriesOf = (event: ClubEvent): string => event.templateId ?? digest(fold(event.title), placeInWeek(event))

/** The séances held so far in a season, by weekly séance, in the order of the week. */
export async function weeklySessions(season: number, now: Date): Promise<WeeklySession[]> {
  const events = await eventsStarting(toInstant(firstDayOf(season)), toInstant(firstDayOf(season + 1)))
  const held = events.filter((event) => isSession(event) && !event.cancellation && event.startsAt <= now.toISOString())
  const series = new Map<string, WeeklySession>()
  for (const session of await tally(held)) {
    const id = seriesOf(session)
    series.set(id, { ...session, id, sessions: [...(series.get(id)?.sessions ?? []), session] })
  }
  return [...series.values()].sort((a, b) => placeInWeek(a).localeCompare(placeInWeek(b)))
}
