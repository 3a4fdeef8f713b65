import type { Booking, EventInput } from '#shared/events'
import type { Span } from '#shared/format'

/** A slot holds its own roster, so that one write condition guards seats and queue together. */
export interface Slot extends Span {
  id: string
  capacity: number
  /** Member ids. */
  confirmed: string[]
  /** Member ids, first come first. Empty while a seat is free, until the slot ends. */
  waiting: string[]
}

export interface ClubEvent extends Omit<EventInput, 'slots'> {
  id: string
  slots: Slot[]
  cancellation?: { reason: string }
  organiserId: string
  createdAt: string
  /** Counts edits. */
  version: number
  /** Counts every write, bookings included. */
  revision: number
}

/** What a roster entry cannot hold. It exists exactly while its member is on the roster, or until tidied. */
export interface BookingRecord {
  eventId: string
  slotId: string
  memberId: string
  comment: string | null
  bookedAt: string
}

export const hasEnded = (span: Span, now: Date): boolean => span.endsAt <= now.toISOString()

export const everyoneOn = (slot: Slot): string[] => [...slot.confirmed, ...slot.waiting]

export function bookingsOf(slot: Slot): Booking[] {
  return [
    ...slot.confirmed.map((memberId): Booking => ({ memberId, status: 'confirmed' })),
    ...slot.waiting.map((memberId, index): Booking => ({ memberId, status: 'waiting', position: index + 1 })),
  ]
}

/** Hands free seats to the head of the queue. A slot that has ended promotes nobody. */
export function fillSeats(slot: Slot, now: Date): { slot: Slot; promoted: string[] } {
  const free = hasEnded(slot, now) ? 0 : Math.max(0, slot.capacity - slot.confirmed.length)
  const promoted = slot.waiting.slice(0, free)
  return { slot: { ...slot, confirmed: [...slot.confirmed, ...promoted], waiting: slot.waiting.slice(free) }, promoted }
}
