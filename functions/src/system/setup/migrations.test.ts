import { afterEach, expect, test } from 'vitest'
import { invoke } from '#local/lambda'
import { FORMAT_KEY, FORMAT_VERSION, storedFormat } from '#platform/format-version'
import { get } from '#platform/table'
import { putItems, scanTable } from '#platform/whole-table'
import { put, transact, update } from '#platform/writes'
import { addChild } from '#server/people/cast'
import { anotherChild, enterMember } from '#server/people/members/families/fixtures'
import { getAccount, getMember } from '#server/people/records'
import { identityOf } from '#server/season/licences/matching'
import { getLicences, heldNumbers, saveLicence } from '#server/season/licences/store'
import { enrol, thisSeason } from '#server/season/memberships/fixtures'
import { testClub } from '#testing/vitest'
import { migrate, MIGRATIONS } from './migrations'

const club = await testClub()
const stamp = (version) => transact([put({ ...FORMAT_KEY, entity: 'format', version })])
afterEach(() => stamp(FORMAT_VERSION))

const FORMAT_1_LICENCE = { isActive: true, source: 'ffbad', asOf: '2026-08-31T22:30:00.000Z' }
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

test('a deployment keeps active accounts known, and takes back a licence that only a typed name had found', async () => {
  const parent = await club.newcomer()
  const [inventedId, enrolledId] = [await addChild([parent], anotherChild()), await addChild([parent], anotherChild())]
  await enrol(club.admin, { memberId: enrolledId })
  const enteredId = await enterMember(club.admin, { ...anotherChild(), email: parent.email })
  await club.stream.idle()
  const ids = [inventedId, enrolledId, enteredId]
  for (const [index, id] of ids.entries())
    await transact(
      saveLicence(id, undefined, {
        ...FORMAT_1_LICENCE,
        number: `0000000${index + 1}`,
        matchedAs: identityOf(await getMember(id)),
      }),
    )
  await putItems((await scanTable()).map(({ acceptedAt, isVouchedFor, lastSeason, ...asInFormat1 }) => asInFormat1))
  await stamp(1)

  const properties = { adminEmail: club.admin.email }
  await invoke('setup', { RequestType: 'Update', ResourceProperties: properties, OldResourceProperties: properties })

  expect(await getAccount(parent.accountId)).toHaveProperty('acceptedAt')
  expect(await getMember(enrolledId)).toMatchObject({ isVouchedFor: true, lastSeason: thisSeason() })
  expect([...(await getLicences(ids)).keys()].sort()).toEqual([enrolledId, enteredId])
  const licence = (await getLicences(ids)).get(enrolledId)
  expect([licence.seasons, licence.isActive]).toEqual([{ 2026: 'valid' }, undefined])
  expect([...(await heldNumbers(['00000001', '00000002']))]).toEqual(['00000002'])
})
