import fc from 'fast-check'
import { expect, test } from 'vitest'
import { testClub } from '#testing/vitest'
import { book, cancel, createEvent, readEvent, saveEvent } from './fixtures'
import { getBookings } from './store'

const club = await testClub()
const people = await Promise.all(Array.from({ length: 7 }, () => club.person()))

const target = { slot: fc.nat(1), who: fc.nat(people.length - 1) }
const steps = fc.array(
  fc.oneof(
    { weight: 5, arbitrary: fc.record({ kind: fc.constant('book'), ...target, waitlist: fc.nat(3).map(Boolean) }) },
    { weight: 2, arbitrary: fc.record({ kind: fc.constant('cancel'), ...target }) },
    {
      weight: 1,
      arbitrary: fc.record({
        kind: fc.constant('resize'),
        slot: target.slot,
        capacity: fc.integer({ min: 1, max: 5 }),
      }),
    },
    { weight: 1, arbitrary: fc.constant({ kind: 'retry' }) },
  ),
  { minLength: 20, maxLength: 35 },
)

/** The model: per slot one line of people, of whom the first `capacity` are seated. Gives the expected status. */
function applyToModel(slots, step) {
  const slot = slots[step.slot]
  if (step.kind === 'resize') {
    if (step.capacity < Math.min(slot.line.length, slot.capacity)) return 409
    slot.capacity = step.capacity
    return 200
  }
  if (step.kind === 'cancel') {
    slot.line = slot.line.filter((who) => who !== step.who)
    return 204
  }
  if (slot.line.includes(step.who)) return 200
  if (slot.line.length >= slot.capacity && !step.waitlist) return 409
  slot.line.push(step.who)
  return 200
}

function send(event, step) {
  if (step.kind === 'book') return book(people[step.who], event, { slot: step.slot, waitlist: step.waitlist })
  if (step.kind === 'cancel') return cancel(people[step.who], event, { slot: step.slot })
  return saveEvent(club.admin, event, {
    slots: event.slots.with(step.slot, { ...event.slots[step.slot], capacity: step.capacity }),
  })
}

const seated = ({ line, capacity }) => line.slice(0, capacity)

test('any sequence of book, cancel, resize and retry keeps counts, lists, queue order and mails true', async () => {
  let promotions = 0
  await fc.assert(
    fc.asyncProperty(steps, async (sequence) => {
      let event = await createEvent(club.admin, [2, 1])
      const model = event.slots.map(({ capacity }) => ({ capacity, line: [] }))
      const promoted = []
      let previous = { kind: 'cancel', slot: 0, who: 0 }

      for (const next of sequence) {
        const step = (previous = next.kind === 'retry' ? previous : next)
        const waitingBefore = model[step.slot].line.slice(model[step.slot].capacity)
        expect((await send(event, step)).status).toBe(applyToModel(model, step))
        promoted.push(...waitingBefore.filter((who) => seated(model[step.slot]).includes(who)))

        event = await readEvent(club.admin, event)
        expect(event.slots).toMatchObject(
          model.map(({ capacity, line }) => ({
            capacity,
            confirmedCount: Math.min(line.length, capacity),
            waitingCount: Math.max(0, line.length - capacity),
            participants: line.map((who, place) => ({
              memberId: people[who].memberId,
              ...(place < capacity ? { status: 'confirmed' } : { status: 'waiting', position: place - capacity + 1 }),
            })),
          })),
        )
      }

      expect((await getBookings(event.id)).map(({ slotId, memberId }) => slotId + memberId).toSorted()).toEqual(
        model.flatMap(({ line }, slot) => line.map((who) => event.slots[slot].id + people[who].memberId)).toSorted(),
      )
      await club.stream.idle()
      const mailed = (await club.ses.store()).emails.filter(({ body }) => body.text.includes(event.id))
      expect(mailed.flatMap(({ destination }) => destination.to).toSorted()).toEqual(
        promoted.map((who) => people[who].email).toSorted(),
      )
      promotions += promoted.length
    }),
    { seed: 67, numRuns: 8 },
  )
  expect(promotions).toBeGreaterThan(10)
})
