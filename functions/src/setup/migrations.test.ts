import { afterEach, expect, test } from 'vitest'
import { FORMAT_KEY, FORMAT_VERSION, storedFormat } from '#core/format-version'
import { get } from '#core/table'
import { putItems } from '#core/whole-table'
import { put, transact, update } from '#core/writes'
import { testClub } from '#testing/vitest'
import { migrate, MIGRATIONS } from './migrations'

const club = await testClub()
const stamp = (version) => transact([put({ ...FORMAT_KEY, entity: 'format', version })])
afterEach(() => stamp(FORMAT_VERSION))

const key = (sk) => ({ pk: 'TRIAL', sk })
const toCents = ({ euros, ...item }) => (euros === undefined ? item : { ...item, cents: euros * 100 })
const addCurrency = (item) => (item.cents === undefined ? item : { ...item, currency: 'EUR' })

test('there is one migration per format after the first', () => {
  expect(MIGRATIONS).toHaveLength(FORMAT_VERSION - 1)
})

test('migrations run in order from the stored format, resume after a failure, and lose no concurrent write', async () => {
  await stamp(1)
  await putItems(['a', 'b'].map((sk) => ({ ...key(sk), entity: 'trial', euros: 2 })))
  const failing = (item) => {
    if (item.sk === 'b') throw new Error('Cut off')
    return addCurrency(item)
  }
  club.dynamo.faults.before = async (operation, { Item }) => {
    if (Item?.sk.S !== 'a') return
    club.clearFaults()
    await transact([update(key('a'), 'SET euros = :euros', { values: { euros: 3 } })])
  }

  await expect(migrate([toCents, failing])).rejects.toThrow('Cut off')
  expect(await storedFormat(3)).toBe(2)
  await migrate([expect.unreachable, addCurrency])

  expect(await storedFormat(3)).toBe(3)
  expect([await get(key('a')), await get(key('b'))]).toMatchObject([
    { cents: 300, currency: 'EUR' },
    { cents: 200, currency: 'EUR' },
  ])
  await expect(migrate([toCents])).rejects.toThrow('in format 3, and this release reads up to 2')
})
