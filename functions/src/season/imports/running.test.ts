import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { dynamoError } from '#local/stand-ins/dynamo-engine'
import { transact } from '#platform/writes'
import { getHeadcount } from '#server/people/records'
import { testClub } from '#testing/vitest'
import { importNow } from './direct'
import { importer, named } from './fixtures'
import { readMembersFile } from './read'
import { getJob, saveJob } from './store'

const club = await testClub()
const { admin } = club
const { source, preview, latest, imported } = importer(club)

let numbers = 5_000_000
const crowd = (name, count) =>
  [
    'Nom;Prénom;Email;Licence',
    ...Array.from({ length: count }, (_, n) => `${name} ${n};Zoé;${name}${n}@example.org;${++numbers}`),
  ].join('\n')

const isBatch = (operation, input) =>
  operation === 'TransactWriteItems' && input.TransactItems.some(({ Put }) => Put?.Item.entity.S === 'member')

/** Fails every transaction of an import after its first `count`. */
function breakAfter(count) {
  club.dynamo.faults.before = (operation, input) => {
    if (isBatch(operation, input) && count-- <= 0) throw dynamoError('ValidationException', 'Injected')
  }
}

describe('a long import', () => {
  test('resumes by itself after a failure, and keeps others out meanwhile', async () => {
    breakAfter(2)
    const stopped = await imported(crowd('reprise', 150), { invite: true })
    expect(stopped).toMatchObject({ status: 'running', total: 150 })
    expect(await named('reprise')).toHaveLength(stopped.done)
    expect((await admin.send('POST /api/imports', await source(crowd('autre', 1)))).body.code).toBe('import_running')

    club.clearFaults()
    await club.stream.sweep(new Date(Date.now() + 5 * 60_000))
    expect(await latest()).toMatchObject({ status: 'done', done: 150, invited: 150, missedLines: [] })
    expect(await named('reprise')).toHaveLength(150)
    expect(await club.mailsTo('reprise0@example.org')).toHaveLength(1)
  })

  test('that has stalled is resumed on request, and leaves out a row whose licence was given meanwhile', async () => {
    const [person, headcount] = [await club.person(), await getHeadcount()]
    breakAfter(1)
    const { id } = await imported(crowd('devance', 60))
    club.clearFaults()
    const job = await getJob()
    await transact([saveJob(job, { ...job, advancedAt: new Date(Date.now() - 31_000).toISOString() })])
    expect((await latest()).status).toBe('stalled')

    await admin.call('PUT /api/members/{id}/licence', {
      params: { id: person.memberId },
      body: { number: String(numbers), version: 0 },
    })
    await Promise.all([1, 2].map(() => admin.call('POST /api/imports/{id}/resume', { params: { id } })))
    expect(await latest()).toMatchObject({ status: 'done', missedLines: [61], counts: { new: 59, refused: 1 } })
    expect(await named('devance')).toHaveLength(59)
    expect(await getHeadcount()).toBe(headcount + 59)
  })

  test('hands over to another task before the worker runs out of time', async () => {
    vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true })
    onTestFinished(() => vi.useRealTimers())
    let turns = 0
    club.dynamo.faults.before = (operation, input) => {
      if (isBatch(operation, input)) vi.setSystemTime(Date.now() + 16_000)
      if (operation === 'PutItem' && input.Item.task?.M.kind.S === 'import-members') turns++
    }
    expect(await imported(crowd('relais', 30))).toMatchObject({ status: 'done', done: 30 })
    expect(turns).toBe(2)
  })

  test('run from the command line first finishes the one that was cut short', async () => {
    const file = await readMembersFile(Buffer.from(crowd('commande', 60)), {}, new Date())
    const run = (dryRun) => importNow(file, { invite: false, dryRun }, () => {})
    expect((await run(true)).counts.new).toBe(60)
    expect(await named('commande')).toEqual([])
    breakAfter(1)
    await expect(run(false)).rejects.toThrow('Injected')
    club.clearFaults()
    expect((await run(false)).counts).toMatchObject({ new: 0, unchanged: 60 })
    expect(await named('commande')).toHaveLength(60)
  })
})

describe('nobody is added twice', () => {
  test('by the same file sent five times at once', async () => {
    const sent = await source('Prénom;Nom\nZoé;Pressée')
    club.dynamo.faults.holdMs = 20
    const answers = await Promise.all(Array.from({ length: 5 }, () => admin.send('POST /api/imports', sent)))
    await club.stream.idle()
    expect(answers.filter(({ body }) => body.total === 1)).toHaveLength(1)
    expect(await named('Pressée')).toHaveLength(1)
  })

  test('while the index has yet to list the last import', async () => {
    const file = 'Prénom;Nom\nZoé;Tardive'
    await imported(file)
    club.dynamo.faults.before = (operation, input) => {
      if (operation === 'Query' && input.IndexName === 'gsi1') input.ExpressionAttributeValues[':pk'] = { S: 'NOBODY' }
    }
    expect((await preview(file)).counts).toMatchObject({ new: 0, unchanged: 1 })
  })
})
