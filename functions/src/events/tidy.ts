import { chunks } from '#core/table'
import { atVersion, check, optimistically, transact } from '#core/writes'
import { bookingOrder, eventKey, findEvent, getBookings, removeBooking, reorderBooking } from './store'

/** Brings booking records in line with their event after an edit, in chunks. A second run takes up what is left. */
export function tidyBookings(eventId: string): Promise<void> {
  return optimistically(async () => {
    // Read in this order, a booking's slot can be missing only because it was removed.
    const bookings = await getBookings(eventId)
    const event = await findEvent(eventId)
    const writes = bookings.flatMap((booking) => {
      const slot = event?.slots.find(({ id }) => id === booking.slotId)
      if (!slot) return removeBooking(booking)
      return booking.gsi3sk === bookingOrder(slot) ? [] : reorderBooking(booking, slot)
    })
    const unchanged = event ? [check(eventKey(eventId), atVersion(event.version))] : []
    for (const chunk of chunks(writes, 50)) await transact([...unchanged, ...chunk])
  })
}
