import type { Examples } from '#testing/examples'
import { book, callOff, createEvent, eventBody, seatParams } from './fixtures'

const anEvent: NonNullable<Examples['GET /api/events/{id}']> = async ({ admin }) => {
  const { id } = await createEvent(admin)
  return { params: { id } }
}

export const examples: Examples = {
  'GET /api/public/event-types': () => ({}),
  'GET /api/public/events/{id}': anEvent,
  'GET /api/events': () => ({ query: { from: '2026-09-01', to: '2026-09-30' } }),
  'POST /api/events': () => ({ body: eventBody() }),
  'GET /api/events/{id}': anEvent,
  'PUT /api/events/{id}': async ({ admin }) => {
    const event = await createEvent(admin)
    return { params: { id: event.id }, body: event }
  },
  'DELETE /api/events/{id}': anEvent,
  'PUT /api/events/{id}/cancellation': async (club, caller) => ({
    ...(await anEvent(club, caller)),
    body: { reason: 'Gymnase fermé' },
  }),
  'DELETE /api/events/{id}/cancellation': async ({ admin }) => {
    const event = await createEvent(admin)
    await callOff(admin, event)
    return { params: { id: event.id } }
  },
  'PUT /api/events/{id}/slots/{slotId}/registrations/{memberId}': async ({ admin }, caller) => ({
    params: seatParams(caller, await createEvent(admin)),
    body: {},
  }),
  'DELETE /api/events/{id}/slots/{slotId}/registrations/{memberId}': async ({ admin }, caller) => {
    const event = await createEvent(admin)
    await book(admin, event, { memberId: caller.memberId })
    return { params: seatParams(caller, event) }
  },
}
