import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { invoke } from '#local/lambda'
import { dynamoError } from '#local/stand-ins/dynamo-engine'
import { log } from '#platform/log'
import { enqueue, outboxKey } from '#platform/outbox'
import { SIGNALS } from '#platform/signals'
import { get } from '#platform/table'
import { transact } from '#platform/writes'
import { notify } from '#server/people/recipients'
import { testClub } from '#testing/vitest'

const club = await testClub()
const message = { subject: 'Été', paragraphs: ['À bientôt'] }
const inHours = (hours) => new Date(Date.now() + hours * 3_600_000)
const announce = (id) => invoke('worker', { Records: [{ dynamodb: { NewImage: { id: { S: id } } } }] })

async function mail(id) {
  const to = club.newEmail()
  await transact([enqueue({ kind: 'mail', to, message }, id)])
  return to
}

beforeEach(() => void vi.spyOn(log, 'error').mockImplementation(() => undefined))
afterEach(() => void vi.restoreAllMocks())

test('a mail leaves once, however often the stream or the schedule names it, and leaves no address behind', async () => {
  const to = await mail('out_once')

  await Promise.all([announce('out_once'), announce('out_once'), club.stream.sweep()])
  await club.stream.sweep(inHours(24))

  expect(await club.mailsTo(to)).toMatchObject([
    { subject: 'Été – Club de badminton', from: '"Club de badminton" <club@example.org>' },
  ])
  const entry = await get(outboxKey('out_once'))
  expect(entry.ttl).toBeGreaterThan(Date.now() / 1000)
  expect(JSON.stringify(entry)).not.toContain(to)
})

test('a mail that SES refuses holds up no other, and a later sweep sends it', async () => {
  let refused
  club.ses.faults.refuse = (recipient) => ((refused ??= recipient) === recipient ? 'MessageRejected' : undefined)
  const [first, second] = [await mail(), await mail()]
  expect([await club.mailsTo(first), await club.mailsTo(second)].map(({ length }) => length)).toEqual([0, 1])
  club.clearFaults()

  await club.stream.sweep()
  expect(await club.mailsTo(first)).toEqual([])
  await club.stream.sweep(inHours(1))
  expect(await club.mailsTo(first)).toHaveLength(1)
})

test('each sweep tells the alarm how many entries have been failing or overdue for an hour', async () => {
  const info = vi.spyOn(log, 'info')
  const start = Date.now()
  const stuckAfter = async (hours) => {
    await club.stream.sweep(new Date(start + hours * 3_600_000))
    return info.mock.calls.findLast(([line]) => line === SIGNALS.swept)[1].stuck
  }
  // The club's own tasks for these hours come first: queued by a sweep from the future, they would look overdue.
  for (const hours of [0.6, 2, 5]) await stuckAfter(hours)
  club.ses.faults.refuse = () => 'MessageRejected'
  await club.mailsTo(await mail())

  const failing = []
  for (let sweep = 0; sweep < 5; sweep++) failing.push(await stuckAfter(0.6))
  expect(failing).toEqual([0, 0, 0, 0, 1])

  club.clearFaults()
  await stuckAfter(2)
  await transact([enqueue({ kind: 'mail', to: club.newEmail(), message }, 'out_late', inHours(3))])
  expect([await stuckAfter(2), await stuckAfter(5), await stuckAfter(5)]).toEqual([0, 1, 0])
})

test('a mail that can never leave is set aside in the end', async () => {
  club.ses.faults.refuse = () => 'MessageRejected'
  await mail('out_doomed')
  for (let sweep = 0; sweep < 20; sweep++) await club.stream.sweep(inHours(7))
  expect(await get(outboxKey('out_doomed'))).toMatchObject({ gsi2pk: 'OUTBOX#failed', attempts: 18 })
})

test('a notice interrupted while fanning out reaches each address once', async () => {
  const people = await Promise.all(Array.from({ length: 30 }, () => club.person()))
  let puts = 0
  club.dynamo.faults.before = (operation) => {
    if (operation === 'PutItem' && ++puts > 12) throw dynamoError('ResourceNotFoundException', 'down')
  }
  const received = async () => Promise.all(people.map(async ({ email }) => (await club.mailsTo(email)).length))

  await transact(
    notify(
      people.map(({ memberId }) => memberId),
      message,
    ),
  )
  expect(await received()).toContain(0)
  club.clearFaults()
  await club.stream.sweep(inHours(1))

  expect(await received()).toEqual(Array(30).fill(1))
})
