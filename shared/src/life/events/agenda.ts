import * as z from 'zod'
import { id } from '../../platform/fields'
import type { Routes } from '../../platform/route'

const LINK_EXPIRED = 'Ce lien est incomplet ou a expiré.'
const token = z.string(LINK_EXPIRED).regex(/^[\w-]{16,64}$/, LINK_EXPIRED)

const remindedSeat = z.object({
  eventId: z.string(),
  slotId: z.string(),
  memberId: z.string(),
  firstName: z.string(),
  title: z.string(),
  startsAt: z.string(),
  endsAt: z.string(),
  /** A member of the séance's group, for whom giving the seat back reports an absence. */
  isRegular: z.boolean(),
  state: z.enum(['held', 'released', 'ended', 'cancelled']),
})
export type RemindedSeat = z.output<typeof remindedSeat>

export const agendaRoutes = {
  'GET /api/public/events/{id}/calendar.ics': {
    summary: 'An event open to visitors, as a calendar entry',
    access: 'public',
    produces: 'text/calendar',
  },
  'GET /api/events/{id}/calendar.ics': {
    summary: 'An event, as a calendar entry',
    access: 'newcomer',
    produces: 'text/calendar',
  },
  'GET /api/me/calendar-feed': {
    summary: "The secret URL of the family's bookings, made on first asking",
    access: 'newcomer',
    reply: z.object({ url: z.string() }),
  },
  'DELETE /api/me/calendar-feed': { summary: 'Revoke that URL', access: 'newcomer' },
  'GET /api/public/calendar-feeds/{id}/{secret}/bookings.ics': {
    summary: "A family's bookings and the matches that it is picked for, for a calendar to subscribe to",
    access: 'public',
    produces: 'text/calendar',
  },
  'POST /api/public/reminders/preview': {
    summary: "The seats that a reminder's link is about",
    access: 'public',
    changesNothing: true,
    body: z.object({ token }),
    reply: z.object({ items: z.array(remindedSeat) }),
  },
  'POST /api/public/reminders/release': {
    summary: 'Give one of those seats back',
    access: 'public',
    body: z.object({ token, eventId: id, slotId: id, memberId: id }),
  },
} as const satisfies Routes
