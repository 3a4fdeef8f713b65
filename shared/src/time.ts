import { Temporal } from 'temporal-polyfill'
import { TIME_ZONE } from './format'

/** The instant at which a wall clock shows `local` (`2026-10-19T20:00`, or a plain date for its midnight). */
export function toInstant(local: string, timeZone = TIME_ZONE): string {
  return new Date(Temporal.PlainDateTime.from(local).toZonedDateTime(timeZone).epochMilliseconds).toISOString()
}

/** What a clock in Paris shows at that instant, as a `datetime-local` input spells it. */
export function toLocal(instant: string): string {
  return Temporal.Instant.from(instant)
    .toZonedDateTimeISO(TIME_ZONE)
    .toPlainDateTime()
    .toString({ smallestUnit: 'minute' })
}

/** A day that the month lacks gives its last. */
export const addMonths = (day: string, months: number): string =>
  Temporal.PlainDate.from(day).add({ months }).toString()

export function addDays(day: string, days: number): string {
  return Temporal.PlainDate.from(day).add({ days }).toString()
}

/** 1 for Monday to 7 for Sunday. */
export function weekday(day: string): number {
  return Temporal.PlainDate.from(day).dayOfWeek
}

/** Moves a wall-clock time by as much as another one moved. */
export function shiftLocal(local: string, from: string, to: string): string {
  const by = Temporal.PlainDateTime.from(from).until(to)
  return Temporal.PlainDateTime.from(local).add(by).toString({ smallestUnit: 'minute' })
}
