import { expect, test } from 'vitest'
import { dynamo } from '#platform/table'
import { transact } from '#platform/writes'
import { testClub } from '#testing/vitest'
import { readBank } from '../bank/fixtures'
import { exported } from '../reports/fixtures'
import { toEntry } from './double-entry'
import { createEntry, createPeriod, readBooks } from './fixtures'
import { insertEntry, periodIn, readLedger, stillOpen } from './store'

const club = await testClub()
const { admin } = club
const ENTRIES = 60

async function season(year) {
  const period = await createPeriod(admin, year)
  const ledger = await readLedger()
  const fee = { kind: 'income', date: period.startDate, description: 'Cotisation', categoryId: 'cat_fees' }
  const entries = Array.from({ length: ENTRIES }, () =>
    insertEntry(toEntry(ledger, { ...fee, amountCents: 1, means: 'card' }, new Date())),
  )
  await transact([stillOpen(periodIn(ledger, period.id)), ...entries])
  return period
}

async function itemsRead(read) {
  let items = 0
  const count = (next) => async (request) => {
    const answer = await next(request)
    const { ScannedCount = 0, Item, Responses = {} } = answer.output
    items += ScannedCount + Number(Boolean(Item)) + Object.values(Responses).flat().length
    return answer
  }
  dynamo().middlewareStack.add(count, { name: 'count' })
  await read()
  dynamo().middlewareStack.remove('count')
  return items
}

const [previous, latest] = [await season(2009), await season(2010)]
const READS = {
  entries: () => readBooks(admin, latest),
  bank: () => readBank(admin, latest),
  assembly: () => admin.call('GET /api/assembly', { query: { periodId: latest.id } }),
  export: () => exported(admin, latest, 'csv'),
  mailing: () => admin.call('POST /api/accounting/periods/{id}/mailings', { params: latest }).then(club.stream.idle),
}
const opening = async () => (await readBooks(admin, latest)).summary.balances[0].openingCents

test('an earlier season left open costs a reading a few items, not its entries', async () => {
  const measure = async () => {
    const counts = []
    for (const read of Object.values(READS)) {
      // Each has to add up the changed period once, and then no more.
      await createEntry(admin, previous, { amountCents: 0 }).then((params) =>
        admin.call('DELETE /api/accounting/entries/{id}', { params }),
      )
      await read()
      counts.push(await itemsRead(read))
    }
    return counts
  }
  const few = await measure()
  for (let year = 2001; year < 2009; year++) await season(year)
  const many = await measure()

  for (const [index, name] of Object.keys(READS).entries()) {
    expect(few[index], name).toBeGreaterThan(ENTRIES)
    // The mailing reads the periods twice, and the assembly opens two of them.
    expect(many[index] - few[index], name).toBeLessThanOrEqual(8 * 3)
  }
  expect(await opening()).toBe(9 * ENTRIES)
})

test('the totals follow an entry, even one written while they are being stored', async () => {
  const before = await opening()
  await createEntry(admin, previous, { amountCents: 100 })
  club.dynamo.faults.before = async (operation) => {
    if (operation !== 'PutItem') return
    club.clearFaults()
    await createEntry(admin, previous, { amountCents: 20 })
  }
  expect([await opening(), await opening()]).toEqual([before + 100, before + 120])
})
