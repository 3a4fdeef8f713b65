import { createStore } from './store'

/** The member whose 'Réserver' led to the calendar, or who was booked last. The booking dialog proposes them first. */
export const bookingFor = createStore<string | undefined>(undefined)
