import { conflict, invalid, staleVersion } from '#core/errors'
import { newId } from '#core/ids'
import { enqueue, notify } from '#core/outbox'
import type { Write } from '#core/writes'
import type { EventInput } from '#shared/events'
import { plural } from '#shared/format'
import { everyoneOn, fillSeats, hasEnded, type ClubEvent, type Slot } from './model'
import { eventRemoved, seatGranted, slotMoved, slotRemoved } from './notices'
import { removeEvent, replaceEvent } from './store'

type SlotInput = EventInput['slots'][number]

const newSlot = (input: SlotInput): Slot => ({ ...input, id: newId('slt'), confirmed: [], waiting: [] })

export function newEvent(input: EventInput, organiserId: string, now: Date): ClubEvent {
  const slots = input.slots.map(newSlot)
  return { ...input, id: newId('evt'), slots, organiserId, createdAt: now.toISOString(), version: 1, revision: 1 }
}

function editSlot(event: ClubEvent, input: SlotInput, index: number): Slot {
  if (!input.id) return newSlot(input)
  const slot = event.slots.find(({ id }) => id === input.id)
  if (!slot) throw invalid({ [`slots.${index}.id`]: "Ce créneau n'appartient pas à cet événement" })
  if (input.capacity < slot.confirmed.length) {
    const message = `Ce créneau compte déjà ${slot.confirmed.length} inscrits : sa capacité ne peut pas être inférieure`
    throw conflict('capacity_below_bookings', message, { [`slots.${index}.capacity`]: message })
  }
  return { ...slot, ...input, id: slot.id }
}

/** The server asks, not the form: someone may have booked since the form was opened. */
function askBeforeDropping(slots: Slot[], confirmed: boolean, now: Date): void {
  const count = slots.flatMap(everyoneOn).length
  if (count === 0 || confirmed) return
  const told = toTell(slots, now).length > 0 ? ' Les personnes concernées seront prévenues par email.' : ''
  throw conflict('has_bookings', `Cette suppression annule ${plural(count, 'inscription')}.${told}`)
}

const toTell = (slots: Slot[], now: Date): string[] => slots.filter((slot) => !hasEnded(slot, now)).flatMap(everyoneOn)

const tidyAfter = (event: ClubEvent, touched: Slot[]): Write[] =>
  touched.some((slot) => everyoneOn(slot).length > 0) ? [enqueue({ kind: 'tidy-bookings', eventId: event.id })] : []

/** At most two outbox items per slot, whatever the number of bookings, so that any edit fits one transaction. */
export function edit(
  before: ClubEvent,
  { version, confirmRemoval, ...input }: EventInput & { version: number; confirmRemoval: boolean },
  now: Date,
): Write[] {
  if (version !== before.version) throw staleVersion()
  const filled = input.slots.map((slot, index) => fillSeats(editSlot(before, slot, index), now))
  const event: ClubEvent = { ...before, ...input, slots: filled.map(({ slot }) => slot), version: version + 1 }

  const dropped = before.slots.filter((old) => !event.slots.some(({ id }) => id === old.id))
  askBeforeDropping(dropped, confirmRemoval, now)
  const retimed = event.slots.filter((slot) =>
    before.slots.some((old) => old.id === slot.id && (old.startsAt !== slot.startsAt || old.endsAt !== slot.endsAt)),
  )
  const moved = event.location === before.location ? retimed : event.slots

  return [
    replaceEvent(before, event),
    ...filled.flatMap(({ slot, promoted }) => notify(promoted, seatGranted(event, slot))),
    ...moved.flatMap((slot) => notify(toTell([slot], now), slotMoved(event, slot))),
    ...dropped.flatMap((slot) => notify(toTell([slot], now), slotRemoved(event, slot))),
    ...tidyAfter(event, [...dropped, ...retimed]),
  ]
}

export function discard(event: ClubEvent, confirmRemoval: boolean, now: Date): Write[] {
  askBeforeDropping(event.slots, confirmRemoval, now)
  return [
    removeEvent(event),
    ...notify(toTell(event.slots, now), eventRemoved(event)),
    ...tidyAfter(event, event.slots),
  ]
}
