// Temporal as functions: its classes would add 35 kB to every bundle that counts a day.
import { getISO } from 'temporal-polyfill/fns/Calendar'
import * as Instant from 'temporal-polyfill/fns/Instant'
import * as PlainDate from 'temporal-polyfill/fns/PlainDate'
import * as PlainDateTime from 'temporal-polyfill/fns/PlainDateTime'
import * as ZonedDateTime from 'temporal-polyfill/fns/ZonedDateTime'
import { TIME_ZONE, type Span } from './format'

const date = (day: string): PlainDate.Record => PlainDate.fromString(day, getISO)
const clock = (local: string): PlainDateTime.Record => PlainDateTime.fromString(local, getISO)
const toMinute = (local: PlainDateTime.Record): string => PlainDateTime.toBasicString(local).slice(0, 16)

/** The instant at which a wall clock shows `local` (`2026-10-19T20:00`, or a plain date for its midnight). */
export const toInstant = (local: string, timeZone = TIME_ZONE): string =>
  new Date(PlainDateTime.toZonedDateTime(clock(local), timeZone).epochMilliseconds).toISOString()

/** What a clock in Paris shows at that instant, as a `datetime-local` input spells it. */
export const toLocal = (instant: string): string =>
  toMinute(ZonedDateTime.toPlainDateTime(Instant.toZonedDateTimeISO(Instant.fromString(instant), TIME_ZONE)))

/** A day that the month lacks gives its last. */
export const addMonths = (day: string, months: number): string =>
  PlainDate.toBasicString(PlainDate.addMonths(date(day), months))

export const addDays = (day: string, days: number): string =>
  PlainDate.toBasicString(PlainDate.addDays(date(day), days))

/** The instants of two times on one day's clock. An end at `00:00` is the midnight that ends the day. */
export const spanOn = (day: string, { from, to }: { from: string; to: string }, timeZone?: string): Span => ({
  startsAt: toInstant(`${day}T${from}`, timeZone),
  endsAt: toInstant(to === '00:00' ? addDays(day, 1) : `${day}T${to}`, timeZone),
})

/** 1 for Monday to 7 for Sunday. */
export const weekday = (day: string): number => PlainDate.dayOfWeek(date(day))

/** Moves a wall-clock time by as much as another one moved. */
export const shiftLocal = (local: string, from: string, to: string): string =>
  toMinute(PlainDateTime.addMinutes(clock(local), PlainDateTime.diffMinutes(clock(from), clock(to))))
