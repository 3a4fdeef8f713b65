import { book, findDues, newDue, owedCents, type Due, type DueOwner } from '#money/public'
import { notify } from '#people/public'
import { digest } from '#platform/ids'
import { enqueue } from '#platform/outbox'
import type { Write } from '#platform/writes'
import { totalOf } from '#shared/life/events/terms-rules'
import { CATEGORY_IDS } from '#shared/money/accounting/accounting-rules'
import { parisDate } from '#shared/platform/format'
import type { BookingRecord, ClubEvent, Slot } from './model'
import { seatToPay } from './notices'
import type { BookingRef } from './store'

declare module '#platform/outbox' {
  interface Tasks {
    /** `dueIds` are those of an event that was deleted. */
    'settle-seats': { eventId: string; dueIds?: string[] }
  }
}

/** Someone who books again gets the same due, and so finds what they had paid on it. */
export const dueIdOf = ({ eventId, slotId, memberId }: BookingRef): string =>
  `seat_${digest(eventId, slotId, memberId)}`

/** Goes with every write that may seat or unseat someone. An event that never had a price needs none. */
export const settleLater = ({ id, dueIds }: ClubEvent, { isDeleted = false } = {}): Write[] =>
  dueIds ? [enqueue({ kind: 'settle-seats', eventId: id, dueIds: isDeleted ? dueIds : undefined })] : []

/** A seat's due, made or brought back, with the mail that asks for it and the task that ends its time to pay. */
export async function charge(
  event: ClubEvent,
  slot: Slot,
  { dueId = '', memberId, party }: BookingRecord,
  before: Due | undefined,
  now: Date,
): Promise<Write[]> {
  const hours = event.terms?.hoursToPay
  const heldUntil = hours ? new Date(now.getTime() + hours * 3_600_000) : undefined
  const date = parisDate(now)
  const due = newDue({
    id: dueId,
    source: { type: 'seat', id: event.id, reference: event.title },
    party: { id: 'events', name: 'Participants aux événements' },
    categoryId: CATEGORY_IDS.services,
    earnedFrom: parisDate(slot.startsAt),
    ...before,
    ...{ label: `Participation à « ${event.title} »`, memberId, date, amountCents: totalOf(party) },
    ...{ waivedCents: 0, writtenOffCents: 0, isCancelled: undefined, keptIds: undefined },
    // So that booking posts no entry: the worker makes it firm.
    isProvisional: true,
    heldUntil: heldUntil?.toISOString(),
  })
  const { writes } = await book({ date, dues: [due], members: [] }, now)
  if (owedCents(due) <= 0) return writes
  return [
    ...writes,
    ...notify([memberId], seatToPay(event, slot, owedCents(due), due.paidCents > 0 ? undefined : due.heldUntil)),
    ...(heldUntil ? [enqueue({ kind: 'settle-seats', eventId: event.id }, undefined, heldUntil)] : []),
  ]
}

/** Made with the booking, so that it can be paid at once. One that exists may need entries, and is left to the worker. */
export async function openDue(event: ClubEvent, slot: Slot, record: BookingRecord, now: Date): Promise<Write[]> {
  if (!record.dueId || (await findDues([record.dueId])).length > 0) return []
  return charge(event, slot, record, undefined, now)
}

/** A first payment ends the time to pay. */
export const owner: DueOwner = {
  type: 'seat',
  hear: ({ source, isProvisional, isCancelled, paidCents }) =>
    Promise.resolve(
      isProvisional && !isCancelled && paidCents > 0 ? [enqueue({ kind: 'settle-seats', eventId: source.id })] : [],
    ),
}
