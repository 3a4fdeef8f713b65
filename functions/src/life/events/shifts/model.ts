import { newId } from '#platform/ids'
import type { ShiftInput } from '#shared/life/events/shifts'
import { daysBetween, parisDate, type Span } from '#shared/platform/format'
import { addDays, toInstant, toLocal } from '#shared/platform/time'
import { hasEnded } from '../model'

export interface Volunteer {
  memberId: string
  /** Set by staff, in place of the shift's length. */
  minutes?: number
  /** Set if they signed up while the shift was under way. */
  joinedAt?: string
}

export interface Shift extends ShiftInput {
  id: string
  volunteers: Volunteer[]
  /** Counts edits, and no sign-up. */
  version: number
}

interface Staffed extends Span {
  shifts?: Shift[]
  cancellation?: { at?: string }
}

export const idsOn = ({ volunteers }: Shift): string[] => volunteers.map(({ memberId }) => memberId)

export const volunteersOf = ({ shifts = [] }: Pick<Staffed, 'shifts'>): string[] => [...new Set(shifts.flatMap(idsOn))]

export const hasBegun = ({ startsAt }: Span, now: Date): boolean => startsAt <= now.toISOString()

export const byStart = (shifts: Shift[]): Shift[] => shifts.toSorted((a, b) => a.startsAt.localeCompare(b.startsAt))

export const without = (shift: Shift, memberId: string): Shift => ({
  ...shift,
  volunteers: shift.volunteers.filter((each) => each.memberId !== memberId),
})

/** A shift counts once it is over, or up to its event's cancellation. Cancelled once past, the event did not take place. */
export function minutesOf({ cancellation, endsAt }: Staffed, shift: Shift, volunteer: Volunteer, now: Date): number {
  const { minutes, joinedAt = shift.startsAt } = volunteer
  if (minutes !== undefined) return hasBegun(shift, now) ? minutes : 0
  if (cancellation ? (cancellation.at ?? endsAt) >= endsAt : !hasEnded(shift, now)) return 0
  const from = Math.max(Date.parse(joinedAt), Date.parse(shift.startsAt))
  const to = Math.min(Date.parse(cancellation?.at ?? shift.endsAt), Date.parse(shift.endsAt))
  return Math.max(0, Math.round((to - from) / 60_000))
}

/** Shifts follow their event to another day, at the same hours in Paris. One that has been worked stays where it was. */
export function shiftsMoved(before: Staffed, after: Span, now: Date): Shift[] | undefined {
  const days = daysBetween(parisDate(before.startsAt), parisDate(after.startsAt))
  // An event that only gains or loses its first day has not moved.
  const endsAlike = parisDate(before.endsAt) === parisDate(after.endsAt)
  if (days === 0 || (endsAlike && after.startsAt < before.endsAt && before.startsAt < after.endsAt))
    return before.shifts
  const move = (instant: string): string => toInstant(addDays(parisDate(instant), days) + toLocal(instant).slice(10))
  // From one past day to another, a mistyped date is being corrected, and the hours go along.
  const isCorrection = hasEnded(before, now) && hasEnded(after, now)

  /** Of a shift under way, the part that has been worked. */
  function workedSoFar(shift: Shift): Shift[] {
    const endsAt = new Date(now.getTime() - (now.getTime() % 60_000)).toISOString()
    const isUnderWay = !before.cancellation && shift.startsAt < endsAt && !hasEnded(shift, now)
    return isUnderWay && shift.volunteers.length > 0 ? [{ ...shift, id: newId('shf'), endsAt }] : []
  }

  function follow(shift: Shift): Shift | Shift[] {
    if (!isCorrection && shift.volunteers.some((each) => minutesOf(before, shift, each, now) > 0)) return shift
    const volunteers = shift.volunteers.map(({ memberId, minutes, joinedAt }) =>
      isCorrection ? { memberId, minutes, joinedAt: joinedAt && move(joinedAt) } : { memberId },
    )
    const [startsAt, endsAt] = [move(shift.startsAt), move(shift.endsAt)]
    const moved = { ...shift, startsAt, endsAt, volunteers, version: shift.version + 1 }
    return [...(hasEnded(after, now) ? [] : workedSoFar(shift)), moved]
  }
  return before.shifts && byStart(before.shifts.flatMap(follow))
}
