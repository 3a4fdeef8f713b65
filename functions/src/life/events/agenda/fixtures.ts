import { parisDate, type Span } from '#shared/platform/format'
import { addDays, toInstant } from '#shared/platform/time'
import type { TestClub } from '#testing/club'
import { linkIn } from '#testing/mail'

/** A club reminds once a day, so each test takes a day of its own. */
let daysAhead = 100
export const unusedDay = (): string => addDays(parisDate(new Date()), (daysAhead += 3))

export const hoursOn = (day: string, from = '20:00', to = '22:00'): Span => ({
  startsAt: toInstant(`${day}T${from}`),
  endsAt: toInstant(`${day}T${to}`),
})

export const sweepOnEve = (club: TestClub, day: string, time = '12:00'): Promise<void> =>
  club.stream.sweep(new Date(toInstant(`${addDays(day, -1)}T${time}`)))

export const remindersTo = async (club: TestClub, email: string): ReturnType<TestClub['mailsTo']> =>
  (await club.mailsTo(email)).filter(({ subject }) => subject.startsWith('Rappel'))

export async function reminderToken(club: TestClub, email: string): Promise<string> {
  const link = linkIn((await remindersTo(club, email)).at(-1))
  return new URLSearchParams(new URL(link).hash.slice(1)).get('token') ?? ''
}
