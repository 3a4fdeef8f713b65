// What the code relies on DynamoDB for. With CONFORMANCE_ENDPOINT, it runs there, on a table that it makes and drops.
import { randomUUID } from 'node:crypto'
import { CreateTableCommand, DeleteTableCommand, DescribeTableCommand } from '@aws-sdk/client-dynamodb'
import { GetCommand, QueryCommand, TransactWriteCommand } from '@aws-sdk/lib-dynamodb'
import { afterAll, describe, expect, test, vi } from 'vitest'
import { count, dynamo, expiresIn, get, getMany, queryAll, queryPage } from '#platform/table'
import { deleteItems, putItems, scanTable } from '#platform/whole-table'
import {
  atVersion,
  check,
  EXISTS,
  insert,
  optimistically,
  Outdated,
  put,
  remove,
  transact,
  update,
} from '#platform/writes'
import { goOffline } from '../environment'
import { startDynamo, tableLikeTheClubs } from './dynamo'

const endpoint = process.env.CONFORMANCE_ENDPOINT
const standIn = endpoint ? undefined : await startDynamo(undefined, () => undefined)
if (standIn) goOffline(process.env, standIn.url)
const TableName = `volant-conformance-${randomUUID()}`
Object.assign(process.env, { AWS_ENDPOINT_URL_DYNAMODB: endpoint || standIn.url, TABLE_NAME: TableName })

const eventually = (assertion) => vi.waitFor(assertion, { timeout: 120_000, interval: standIn ? 20 : 500 })
const describeTable = () => dynamo().send(new DescribeTableCommand({ TableName }))

await dynamo().send(new CreateTableCommand(tableLikeTheClubs(TableName)))
await eventually(async () => expect((await describeTable()).Table.TableStatus).toBe('ACTIVE'))
afterAll(async () => {
  await dynamo().send(new DeleteTableCommand({ TableName }))
  await eventually(() => expect(describeTable()).rejects.toMatchObject({ name: 'ResourceNotFoundException' }))
  await standIn?.close()
})

const key = (pk, sk = 'TEST') => ({ pk, sk })
const item = (pk, more) => ({ ...key(pk), entity: 'test', ...more })
const many = (pk, length, more) =>
  Array.from({ length }, (_, n) => item(pk, { sk: String(n).padStart(3, '0'), ...more }))
const add = (pk, condition) => update(key(pk), 'ADD #total :one', { ...condition, values: { one: 1, max: 5 } })
const sortKeys = (items) => items.map(({ sk }) => sk)

describe('conditions', () => {
  test('guard a lone put, update and delete', async () => {
    await transact([insert(item('LONE', { version: 1 }))])
    const stale = atVersion(2)
    for (const write of [insert(item('LONE')), update(key('LONE'), 'REMOVE entity', stale), remove(key('LONE'), stale)])
      await expect(transact([write])).rejects.toThrow(Outdated)
    expect(await get(key('LONE'))).toEqual(item('LONE', { version: 1 }))
  })

  test('let as many racers through as there is room for', async () => {
    const room = { when: 'attribute_not_exists(#total) OR #total < :max' }
    const race = many('RACER', 12).map((racer) => transact([add('ROOM', room), insert(racer)]))
    const refusals = (await Promise.allSettled(race)).flatMap(({ reason }) => reason?.name ?? [])

    expect(refusals).toEqual(Array(7).fill('Outdated'))
    expect([(await get(key('ROOM'))).total, await count({ pk: 'RACER' })]).toEqual([5, 5])
  })

  test('lose no edit among those who read, decide and write', async () => {
    await transact([put(item('EDITED', { version: 0 }))])
    const edit = async () => {
      const { version } = await get(key('EDITED'))
      await transact([put(item('EDITED', { version: version + 1 }), atVersion(version))])
    }
    await Promise.all(Array.from({ length: 6 }, () => optimistically(edit)))
    expect((await get(key('EDITED'))).version).toBe(6)
  })
})

describe('a transaction', () => {
  test('applies nothing if its last condition fails, indexes included', async () => {
    const writes = [put(item('A', { gsi4pk: 'TEST', gsi4sk: 'A' })), check(key('B'), { when: EXISTS })]
    await expect(transact(writes)).rejects.toThrow(Outdated)
    expect([await get(key('A')), await queryAll({ index: 'gsi4', pk: 'TEST' })]).toEqual([undefined, []])
  })

  test('gives a reason per write, in their order', async () => {
    const TransactItems = [undefined, EXISTS, undefined].map((ConditionExpression, n) => ({
      Put: { TableName, Item: item(`REASON${n}`), ConditionExpression },
    }))
    await expect(dynamo().send(new TransactWriteCommand({ TransactItems }))).rejects.toMatchObject({
      name: 'TransactionCanceledException',
      CancellationReasons: [{ Code: 'None' }, { Code: 'ConditionalCheckFailed' }, { Code: 'None' }],
    })
  })

  test('is applied once when sent twice under one token', async () => {
    const Update = { TableName, Key: key('ONCE'), UpdateExpression: 'ADD sent :one' }
    const TransactItems = [{ Update: { ...Update, ExpressionAttributeValues: { ':one': 1 } } }]
    const request = { TransactItems, ClientRequestToken: randomUUID() }
    await dynamo().send(new TransactWriteCommand(request))
    await dynamo().send(new TransactWriteCommand(request))
    expect((await get(key('ONCE'))).sent).toBe(1)
  })

  test('that was cancelled is tried afresh under the same token', async () => {
    const TransactItems = [{ Put: { TableName, Item: item('AFRESH', { done: true }), ConditionExpression: EXISTS } }]
    const request = { TransactItems, ClientRequestToken: randomUUID() }
    await expect(dynamo().send(new TransactWriteCommand(request))).rejects.toThrow('ConditionalCheckFailed')
    await transact([put(item('AFRESH'))])
    await dynamo().send(new TransactWriteCommand(request))
    expect((await get(key('AFRESH'))).done).toBe(true)
  })

  test('takes 100 items', async () => {
    await transact(many('HUNDRED', 100).map((each) => insert(each)))
    expect(await count({ pk: 'HUNDRED' })).toBe(100)
  })

  test.each([
    ['101 items', many('N', 101).map((each) => put(each))],
    ['over 4 MB', many('HEAVY', 12, { text: 'x'.repeat(390_000) }).map((each) => put(each))],
    ['one item twice', [put(item('C')), put(item('C'))]],
    ['an empty index key', [put(item('D', { gsi1pk: '', gsi1sk: 'x' }))]],
    ['a sort key over 1,024 bytes', [put(item('D', { sk: 'é'.repeat(513) }))]],
    ['an item over 400 kB in bytes, not in characters', [put(item('E', { text: 'é'.repeat(250_000) }))]],
    ['a reserved word', [update(key('F'), 'REMOVE status')]],
    ['an expression over 4 kB', [update(key('F'), `REMOVE ${many('', 99).map(({ sk }) => 'a'.repeat(50) + sk)}`)]],
  ])('is refused with %s', async (_, writes) => {
    await expect(transact(writes)).rejects.toMatchObject({ name: 'ValidationException' })
  })
})

describe('reading', () => {
  test('pages either way, through a filter, and refuses the cursor of another query', async () => {
    const items = many('PAGED', 30).map((each, n) => ({ ...each, even: n % 2 === 0 }))
    await putItems(items)
    const query = { pk: 'PAGED', descending: true, filter: 'even = :yes', values: { yes: true } }
    const first = await queryPage(query, 10)
    const second = await queryPage(query, 10, first.cursor)

    expect([first.items.length, second.cursor]).toEqual([10, undefined])
    expect([...first.items, ...second.items]).toEqual(items.filter(({ even }) => even).reverse())
    for (const other of [{ pk: 'OTHER' }, { pk: 'PAGED', between: ['020', '029'] }])
      await expect(queryPage(other, 10, first.cursor)).rejects.toMatchObject({ status: 400 })
  })

  test('stops a page at 1 MB, and reads on', async () => {
    await putItems(many('LARGE', 6, { text: 'x'.repeat(300_000) }))
    const request = { KeyConditionExpression: 'pk = :pk', ExpressionAttributeValues: { ':pk': 'LARGE' } }
    const page = await dynamo().send(new QueryCommand({ TableName, ConsistentRead: true, ...request }))

    expect(page.Count).toBeLessThan(6)
    expect([(await queryAll({ pk: 'LARGE' })).length, await count({ pk: 'LARGE' })]).toEqual([6, 6])
  })

  test('sorts by bytes, includes both ends of a range, and refuses one that is upside down', async () => {
    await putItems(['é', 'a', 'Z', '10', '9'].map((sk) => item('SORTED', { sk })))

    expect(sortKeys(await queryAll({ pk: 'SORTED' }))).toEqual(['10', '9', 'Z', 'a', 'é'])
    expect(sortKeys(await queryAll({ pk: 'SORTED', between: ['9', 'a'] }))).toEqual(['9', 'Z', 'a'])
    await expect(queryAll({ pk: 'SORTED', between: ['a', '9'] })).rejects.toMatchObject({ name: 'ValidationException' })
  })

  test('finds an item in an index, in the end, for as long as it has both keys', async () => {
    const indexed = item('INDEXED', { gsi1pk: 'LISTED', gsi1sk: '1', text: 'whole' })
    await putItems([indexed, item('HALF', { gsi1pk: 'LISTED' })])
    await eventually(async () => expect(await queryAll({ index: 'gsi1', pk: 'LISTED' })).toEqual([indexed]))

    await transact([update(key('INDEXED'), 'REMOVE gsi1sk')])
    await eventually(async () => expect(await queryAll({ index: 'gsi1', pk: 'LISTED' })).toEqual([]))
  })

  test('gets, scans and deletes more items than a batch holds', async () => {
    const items = many('BATCH', 130)
    const keys = items.map(({ pk, sk }) => key(pk, sk))
    await putItems(items)

    expect(sortKeys(await getMany([...keys, ...keys, key('ABSENT')])).sort()).toEqual(sortKeys(items))
    expect((await scanTable()).filter(({ pk }) => pk === 'BATCH')).toEqual(items)
    await deleteItems(keys)
    expect(await getMany(keys)).toEqual([])
  })

  test('counts an expired item as gone, though the table still holds it', async () => {
    await transact([put(item('EXPIRED', { ttl: expiresIn(-1, new Date()) }))])
    const held = await dynamo().send(new GetCommand({ TableName, Key: key('EXPIRED'), ConsistentRead: true }))
    expect(held.Item).toBeDefined()

    const read = [get(key('EXPIRED')), getMany([key('EXPIRED')]), queryAll({ pk: 'EXPIRED' })]
    expect(await Promise.all(read)).toEqual([undefined, [], []])
    await transact([insert(item('EXPIRED'))])
    expect(await get(key('EXPIRED'))).toEqual(item('EXPIRED'))
  })
})

describe('values', () => {
  test('come back as written', async () => {
    const values = { text: 'Zoé 🏸', blank: '', none: null, cents: -1_000_000_00, list: [{ nested: [true] }] }
    await transact([put(item('VALUES', { ...values, absent: undefined }))])
    expect(await get(key('VALUES'))).toStrictEqual(item('VALUES', values))
  })

  test('a set holds a value once, and goes with its last one', async () => {
    const change = (verb, ...ids) =>
      transact([update(key('SET'), `${verb} ids :ids`, { values: { ids: new Set(ids) } })])
    await change('ADD', 'a', 'b')
    await change('ADD', 'b', 'c')
    expect((await get(key('SET'))).ids).toEqual(new Set(['a', 'b', 'c']))

    await change('DELETE', 'a', 'b', 'c', 'd')
    expect(await get(key('SET'))).toEqual(key('SET'))
  })

  test('a nested list grows while shorter than a bound', async () => {
    await transact([put(item('LIST', { slots: [{ ids: [] }] }))])
    const append = (id) =>
      update(key('LIST'), 'SET slots[0].ids = list_append(slots[0].ids, :ids)', {
        when: 'size(slots[0].ids) < :max AND NOT contains(slots[0].ids, :id)',
        values: { ids: [id], id, max: 2 },
      })
    for (const id of ['a', 'a', 'b', 'c']) await transact([append(id)]).catch((error) => error)
    expect((await get(key('LIST'))).slots).toEqual([{ ids: ['a', 'b'] }])
  })
})
