import { chunks } from '#platform/lists'
import type { FeatureTasks } from '#platform/outbox'
import { atVersion, check, optimistically, remove, transact } from '#platform/writes'
import type { BookingRecord } from './model'
import { bookingOrder, eventKey, findEvent, getPartition, removeBooking, reorderBooking } from './store'

/**
 * Brings booking records in line with their event after an edit, and empties a deleted event's partition, in chunks.
 * A second run takes up what is left.
 */
export function tidyBookings(eventId: string): Promise<void> {
  return optimistically(async () => {
    // Read in this order, a booking's slot can be missing only because it was removed.
    const items = (await getPartition<BookingRecord>(eventId)).filter(({ entity }) => entity !== 'event')
    const event = await findEvent(eventId)
    const writes = items.flatMap((item) => {
      if (!event) return remove({ pk: item.pk, sk: item.sk })
      if (item.entity !== 'booking') return []
      const slot = event.slots.find(({ id }) => id === item.slotId)
      if (!slot) return removeBooking(item)
      return item.gsi3sk === bookingOrder(slot) ? [] : reorderBooking(item, slot)
    })
    const unchanged = event ? [check(eventKey(eventId), atVersion(event.version))] : []
    for (const chunk of chunks(writes, 50)) await transact([...unchanged, ...chunk])
  })
}

declare module '#platform/outbox' {
  interface Tasks {
    'tidy-bookings': { eventId: string }
  }
}

export const tasks: FeatureTasks = { runners: { 'tidy-bookings': ({ eventId }) => tidyBookings(eventId) } }
