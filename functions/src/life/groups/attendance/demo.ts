import { transact } from '#platform/writes'
import type { Cast } from '#server/people/cast'
import { parisDate } from '#shared/platform/format'
import { addDays } from '#shared/platform/time'
import { getEvent, joinRoster, putBooking } from '../../events/store'

const WEEKS = 4

export const rank = 180

/** A month of two weekly séances, ticked: a group's, one of whose members has stopped coming, and one that is booked. */
export async function seed({ coach, childId, adultIds, youthIds }: Cast): Promise<void> {
  const today = parisDate(new Date())
  const past = { from: addDays(today, -7 * WEEKS), to: addDays(today, -1) }
  await coach.call('POST /api/events/generate', { body: { ...past, skipHolidays: false } })
  const { items } = await coach.call('GET /api/attendance', { query: past })

  const regulars = { Adolescents: [childId, ...youthIds], 'Adultes Loisirs': adultIds }
  for (const [title, memberIds] of Object.entries(regulars))
    for (const [week, { id }] of items.filter((each) => each.title === title).entries()) {
      const event = await getEvent(id)
      const [slot] = event.slots
      if (!slot) continue
      const booked = event.groupId ? memberIds : memberIds.slice(0, memberIds.length - ((WEEKS - week) % 3))
      // No route books a slot that has ended.
      for (const memberId of event.groupId ? [] : booked) {
        const record = { eventId: id, slotId: slot.id, memberId, comment: null, bookedAt: event.startsAt }
        await transact([putBooking(record, slot), joinRoster(event, slot, memberId, 'confirmed')])
      }
      const present = booked.slice(0, booked.length - (week % 2) - 1)
      await coach.call('PUT /api/events/{id}/attendance', { params: { id }, body: { present } })
    }
}
