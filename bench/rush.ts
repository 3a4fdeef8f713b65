import type { Person } from '#local/client'
import { book, createEvent, rosterOf } from '#server/life/events/fixtures'
import { SEATS, type BenchClub } from './club'
import type { Figure } from './figure'

const CROWD = 300
/** Added to each transaction, during which the stand-in refuses any other on the same item. */
const HOLD_MS = 3

export async function measureRush(club: BenchClub): Promise<Figure[]> {
  const crowd: Person[] = []
  while (crowd.length < CROWD) crowd.push(await club.person())
  const event = await createEvent(club.admin, [SEATS])
  await club.stream.idle()

  club.dynamo.faults.holdMs = HOLD_MS
  const [start, conflictsBefore] = [performance.now(), club.dynamo.counts.conflicts]
  const answers = await Promise.all(crowd.map((member) => book(member, event, { waitlist: true })))
  const elapsed = performance.now() - start
  const note = `${club.dynamo.counts.conflicts - conflictsBefore} conflicts`
  club.clearFaults()

  const { confirmed, waiting } = await rosterOf(club.admin, event)
  return [
    { name: `Rush of ${CROWD}: confirmed`, value: confirmed.length, unit: '', exactly: SEATS },
    { name: `Rush of ${CROWD}: queued`, value: waiting.length, unit: '', exactly: CROWD - SEATS },
    {
      name: `Rush of ${CROWD}: errors`,
      value: answers.filter(({ status }) => status !== 200).length,
      unit: '',
      exactly: 0,
    },
    { name: `Rush of ${CROWD}: all answered`, value: elapsed, unit: 'ms', atMost: 5000, note },
  ]
}
