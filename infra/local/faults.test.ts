import { expect, test } from 'vitest'
import { scanTable } from '#platform/whole-table'
import { remove, transact } from '#platform/writes'
import { brokenPromises } from '#testing/faults/broken-promises'
import { stories } from '#testing/faults/stories'
import { prepareWorkload, runWorkload, tell } from '#testing/faults/workload'
import { expectLoggedFailure } from '#testing/logs'
import { DEPTH, seeded } from '#testing/random'
import { testClub } from '#testing/vitest'
import { verifyClub } from '../cli/verify/club'
import { CognitoError } from './stand-ins/cognito-internals'
import { dynamoError } from './stand-ins/dynamo-engine'
import { cancelled } from './stand-ins/dynamo-transactions'

const club = await testClub()
const workload = await prepareWorkload(() => club.url)
const { network } = workload
const isWrite = (operation) => /^(Transact|Put|Update|Delete)/.test(operation)
const throttled = () => dynamoError('ProvisionedThroughputExceededException', 'Injected')

/** Once begun, a fault lasts `length` calls: the SDK's three tries hide a shorter one. */
function fault(struck, name, probability, length = 1) {
  const random = seeded(name)
  let left = 0
  struck[name] = 0
  return () => {
    // The first comes early, so that no seed leaves a fault out.
    if (left === 0 && random.chance(struck[name] ? probability : Math.max(probability, 0.5))) left = length
    if (left === 0) return false
    left--
    struck[name]++
    return true
  }
}

test('every fault at once loses nothing and doubles nothing', { timeout: 180_000 * DEPTH }, async () => {
  expectLoggedFailure()
  const struck = {}
  const [throttles, fails, conflicts, tableLoses, apiLoses, sesFails, s3Fails, poolFails, poolLoses] = [
    fault(struck, 'throttling', 0.002, 10),
    fault(struck, 'table error', 0.01),
    fault(struck, 'conflict', 0.1),
    fault(struck, "table's reply lost", 0.15),
    fault(struck, "API's reply lost", 0.2),
    fault(struck, 'SES outage', 0.1, 3),
    fault(struck, 'S3 outage', 0.06, 4),
    fault(struck, 'Cognito outage', 0.08, 4),
    fault(struck, "Cognito's reply lost", 0.4),
  ]
  Object.assign(club.dynamo.faults, {
    holdMs: 3,
    indexLagMs: 1500,
    losesReply: (operation) => isWrite(operation) && tableLoses(),
    before(operation, { TransactItems }) {
      if (throttles()) throw throttled()
      if (fails()) throw dynamoError('InternalServerError', 'Injected', {}, 500)
      if (TransactItems && conflicts()) throw cancelled(TransactItems.map(() => 'TransactionConflict'))
    },
  })
  club.ses.faults.refuse = () => (sesFails() ? 'ServiceUnavailable' : undefined)
  club.s3.faults.isDown = s3Fails
  club.cognito.faults.before = () => {
    if (poolFails()) throw new CognitoError('InternalErrorException', 'Injected')
  }
  // A mail whose acceptance is lost can only be sent again.
  club.cognito.faults.losesReply = (_, { MessageAction }) => MessageAction !== 'RESEND' && poolLoses()
  network.losesReply = apiLoses

  await runWorkload(workload, 2 * DEPTH).finally(() => delete network.losesReply)
  await club.stream.sweep(new Date(Date.now() + 5 * 60_000))

  expect(Object.keys(struck).filter((name) => struck[name] === 0)).toEqual([])
  expect(await brokenPromises(club, workload)).toEqual([])
  expect(await verifyClub()).toEqual([])
})

test('with indexes that stand still and the first reply to each write lost, no request is refused', async () => {
  const seen = new Set()
  club.dynamo.faults.indexLagMs = Infinity
  club.dynamo.faults.losesReply = (operation, input) =>
    isWrite(operation) && seen.size < seen.add(JSON.stringify(input)).size

  await runWorkload(workload, 1)

  expect(await brokenPromises(club, workload)).toEqual([])
  expect(await verifyClub()).toEqual([])
})

test('a lost reply, then a conflict, does not refuse what was done', async () => {
  let sent = 0
  club.dynamo.faults.losesReply = (operation) => operation === 'TransactWriteItems' && sent === 1
  club.dynamo.faults.before = (_, { TransactItems }) => {
    if (TransactItems && ++sent === 2) throw cancelled(TransactItems.map(() => 'TransactionConflict'))
  }
  const { version } = await club.admin.call('GET /api/settings')

  expect((await club.admin.send('PUT /api/settings', { body: { version, name: 'Les Plumes' } })).status).toBe(200)
  expect(sent).toBeGreaterThan(2)
})

test.each(['orderIsCancelled', 'teamIsTold'])('throttling just after a mail does not repeat it: %s', async (name) => {
  // After the first mail, for longer than the SDK tries.
  let left
  club.ses.faults.refuse = () => void (left ??= 3)
  club.dynamo.faults.before = (operation) => {
    if (operation === 'UpdateItem' && left > 0 && left--) throw throttled()
  }
  await tell(workload, stories[name])

  expect(await brokenPromises(club, workload)).toEqual([])
})

// Last, since it leaves the club damaged.
test('the checks see a doubled write, a lost write and a lost mail', async () => {
  let replies = 0
  Object.assign(network, { forgetsKeys: true, losesReply: () => replies++ === 0 })
  club.ses.faults.discard = true
  await tell(workload, stories.orderIsCancelled)
  const { pk, sk } = (await scanTable()).find(({ entity }) => entity === 'booking')
  await transact([remove({ pk, sk })])

  const broken = (await brokenPromises(club, workload)).join('\n')
  for (const line of ['doubled: items of order', 'doubled: goods sold', 'lost: booking', 'lost: mail'])
    expect(broken).toContain(line)
  expect(await verifyClub()).not.toEqual([])
})
