// Brings an event's dues in line with its rosters, and releases the seats that were not paid in time.
import { book, findDues, isReservation, repriced, type Due } from '#money/public'
import { getMembers, notify } from '#people/public'
import { byId } from '#platform/lists'
import type { FeatureTasks, Tasks } from '#platform/outbox'
import { Outdated, tryTransact, type Write } from '#platform/writes'
import { totalOf } from '#shared/life/events/terms-rules'
import { parisDate } from '#shared/platform/format'
import { cancel } from './booking'
import { charge } from './dues'
import { seatsToPay, type BookingRecord, type ClubEvent, type Slot } from './model'
import { seatReleased } from './notices'
import { findEvent, getBookings } from './store'

const MAX_ROUNDS = 20

type Step = () => Promise<Write[]>

const save = async (due: Due, now: Date): Promise<Write[]> =>
  (await book({ date: parisDate(now), dues: [due] }, now)).writes

/** What was paid is left to refund, unless its payer was erased and left no name to refund. */
async function callOffDue(due: Due, now: Date): Promise<Write[]> {
  const [member] = (await getMembers(due.memberId ? [due.memberId] : [])).values()
  const isKept = member?.erasedAt && !member.mergedInto && !due.name
  const writtenOffCents = isKept ? 0 - due.paidCents : 0
  return save({ ...due, amountCents: 0, waivedCents: 0, writtenOffCents, isCancelled: true, heldUntil: undefined }, now)
}

function stepFor(event: ClubEvent, slot: Slot, record: BookingRecord, due: Due | undefined, now: Date): Step[] {
  if (!due || due.isCancelled) return [() => charge(event, slot, record, due, now)]
  const { memberId, party } = record
  const instant = now.toISOString()
  const until = isReservation(due) && event.terms?.hoursToPay && slot.startsAt > instant ? due.heldUntil : undefined
  // The due is cancelled in the same transaction, which a payment that comes first therefore fails.
  if (until && until <= instant)
    return [
      async () => [
        ...cancel(event, record, now),
        ...(await callOffDue(due, now)),
        ...notify([memberId], seatReleased(event, slot)),
      ],
    ]
  const isProvisional = until !== undefined
  if (due.amountCents === totalOf(party) && due.memberId === memberId && due.isProvisional === isProvisional) return []
  return [() => save({ ...repriced(due, totalOf(party)), memberId, isProvisional, heldUntil: until }, now)]
}

async function stepsLeft({ eventId, dueIds = [] }: Tasks['settle-seats'], now: Date): Promise<Step[]> {
  const event = await findEvent(eventId)
  const [records, dues] = await Promise.all([getBookings(eventId), findDues(event?.dueIds ?? dueIds).then(byId)])
  const seats = event ? seatsToPay(event, records) : []
  const wanted = new Set(seats.map(({ record }) => record.dueId))
  const unwanted = [...dues.values()].filter(({ id, isCancelled }) => !isCancelled && !wanted.has(id))
  return [
    ...unwanted.map((due) => () => callOffDue(due, now)),
    ...seats.flatMap(({ slot, record }) =>
      stepFor(event as ClubEvent, slot, record, dues.get(record.dueId ?? ''), now),
    ),
  ]
}

/** Ends only on a reading that leaves nothing to do, so a step taken on an outdated one is put right. */
export async function settleSeats(task: Tasks['settle-seats'], now = new Date()): Promise<void> {
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const steps = await stepsLeft(task, now)
    if (steps.length === 0) return
    for (const step of steps) await tryTransact(await step())
  }
  throw new Outdated()
}

export const tasks: FeatureTasks = { runners: { 'settle-seats': (task) => settleSeats(task) } }
