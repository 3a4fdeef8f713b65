import type { FeatureTasks } from '#core/outbox'
import { tidyBookings } from './tidy'

declare module '#core/outbox' {
  interface Tasks {
    'tidy-bookings': { eventId: string }
  }
}

export const tasks: FeatureTasks = { runners: { 'tidy-bookings': ({ eventId }) => tidyBookings(eventId) } }
