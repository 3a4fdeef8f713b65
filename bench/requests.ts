import { parisDate } from '#shared/platform/format'
import { addDays } from '#shared/platform/time'
import type { BenchClub } from './club'
import { percentile, timed, type Figure } from './figure'

const SEAT = '/api/events/{id}/slots/{slotId}/registrations/{memberId}'
const WARM_UP = 10
const SAMPLES = 100

type Send = (club: BenchClub) => Promise<unknown>

const seat = ({ session, parent }: BenchClub): Record<'id' | 'slotId' | 'memberId', string> => ({
  id: session.id,
  slotId: session.slots[0]?.id ?? '',
  memberId: parent.memberId,
})

export const unbook: Send = (club) => club.parent.call(`DELETE ${SEAT}`, { params: seat(club) })

/** What members ask for most. */
export const REQUESTS = {
  home: ({ visitor }) => visitor.call('GET /api/public/home'),
  'home, signed in': ({ parent }) => parent.call('GET /api/home'),
  'dashboard, parent and child': ({ parent }) => parent.call('GET /api/dashboard'),
  'dashboard, family of four': ({ largeFamily }) => largeFamily.call('GET /api/dashboard'),
  'a month'({ parent }) {
    const today = parisDate(new Date())
    return parent.call('GET /api/events', { query: { from: addDays(today, -14), to: addDays(today, 27) } })
  },
  'an event': ({ parent, session }) => parent.call('GET /api/events/{id}', { params: { id: session.id } }),
  'a booking': (club) => club.parent.call(`PUT ${SEAT}`, { params: seat(club), body: {} }),
} satisfies Record<string, Send>

/** Measures a request several times, each from the same state. */
async function repeat(club: BenchClub, send: Send, times: number, measure: typeof timed): Promise<number[]> {
  const values: number[] = []
  while (values.length < times) {
    values.push(await measure(() => send(club)))
    if (send === REQUESTS['a booking']) await unbook(club)
  }
  return values
}

/** By a warm function: a cold one also looks up the caller's login. */
export async function countCalls(club: BenchClub): Promise<Record<string, number>> {
  async function counted(work: () => Promise<unknown>): Promise<number> {
    await club.stream.idle()
    const before = club.dynamo.counts.calls
    await work()
    return club.dynamo.counts.calls - before
  }
  const calls: Record<string, number> = {}
  for (const [name, send] of Object.entries(REQUESTS)) calls[name] = Math.min(...(await repeat(club, send, 2, counted)))
  return calls
}

export async function measureCalls(club: BenchClub): Promise<Figure[]> {
  const calls = Object.entries(await countCalls(club))
  return calls.map(([name, value]) => ({
    name: `DynamoDB calls: ${name}`,
    value,
    unit: '',
    atMost: name.includes('family') ? undefined : 6,
  }))
}

export async function measureLatency(club: BenchClub): Promise<Figure[]> {
  const figures: Figure[] = []
  for (const [name, send] of Object.entries(REQUESTS)) {
    const times = (await repeat(club, send, WARM_UP + SAMPLES, timed)).slice(WARM_UP)
    figures.push({ name: `Server time, p95: ${name}`, value: percentile(times, 95), unit: 'ms', atMost: 25 })
  }
  return figures
}
