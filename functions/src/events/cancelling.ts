import { notify } from '#core/outbox'
import type { Write } from '#core/writes'
import { tellFollowers } from './followers'
import { fillSeats, toTell, type ClubEvent } from './model'
import { eventCancelled, eventReinstated, seatGranted } from './notices'
import { replaceEvent } from './store'

/** Raising the version fails any booking under way. Cancelling again only corrects the reason, and mails nobody. */
export function callOff(event: ClubEvent, reason: string, now: Date): Write[] {
  if (event.cancellation?.reason === reason) return []
  const cancelled = { ...event, cancellation: { reason }, version: event.version + 1 }
  return [
    replaceEvent(event, cancelled),
    ...notify(toTell(event, event.slots, now), eventCancelled(event, reason)),
    ...(event.cancellation ? [] : tellFollowers(cancelled, 'cancelled', now)),
  ]
}

/** Seats given back in the meantime go to those waiting. */
export function reinstate(before: ClubEvent, now: Date): Write[] {
  const { cancellation, ...standing } = before
  if (!cancellation) return []
  const filled = before.slots.map((slot) => fillSeats(standing, slot, now))
  const event = { ...standing, slots: filled.map(({ slot }) => slot), version: before.version + 1 }
  return [
    replaceEvent(before, event),
    ...notify(toTell(event, event.slots, now), eventReinstated(event)),
    ...tellFollowers(event, 'reinstated', now),
    ...filled.flatMap(({ slot, promoted }) => notify(promoted, seatGranted(event, slot))),
  ]
}
