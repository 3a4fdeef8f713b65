import type { TestClub } from '#testing/club'
import type { Examples } from '#testing/examples'
import { book, createEvent } from '../fixtures'
import { hoursOn, reminderToken, sweepOnEve, unusedDay } from './fixtures'

const anEvent = async ({ admin }: TestClub): Promise<{ params: { id: string } }> => ({
  params: { id: (await createEvent(admin)).id },
})

let reminded: Promise<Record<'token' | 'eventId' | 'slotId' | 'memberId', string>> | undefined

async function remindedSeat(club: TestClub): NonNullable<typeof reminded> {
  const day = unusedDay()
  const event = await createEvent(club.admin, [4], hoursOn(day))
  await book(club.admin, event)
  await sweepOnEve(club, day)
  const token = await reminderToken(club, club.admin.email)
  return { token, eventId: event.id, slotId: event.slots[0]?.id ?? '', memberId: club.admin.memberId }
}

export const examples: Examples = {
  'GET /api/public/events/{id}/calendar.ics': anEvent,
  'GET /api/events/{id}/calendar.ics': anEvent,
  'GET /api/me/calendar-feed': () => ({}),
  'DELETE /api/me/calendar-feed': () => ({}),
  'GET /api/public/calendar-feeds/{id}/{secret}/bookings.ics': async ({ admin }) => {
    const { url } = await admin.call('GET /api/me/calendar-feed')
    return { params: { id: admin.accountId, secret: url.split('/').at(-2) ?? '' } }
  },
  'POST /api/public/reminders/preview': async (club) => ({ body: await (reminded ??= remindedSeat(club)) }),
  'POST /api/public/reminders/release': async (club) => ({ body: await (reminded ??= remindedSeat(club)) }),
}
