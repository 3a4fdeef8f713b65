import type { PublicEvent } from '#shared/life/events/events'

export const total = ({ slots }: PublicEvent, count: 'capacity' | 'confirmedCount' | 'waitingCount'): number =>
  slots.reduce((sum, slot) => sum + slot[count], 0)

export const countBookings = (event: PublicEvent): number =>
  total(event, 'confirmedCount') + total(event, 'waitingCount')
