import { expect, test } from 'vitest'
import { FORMAT_KEY } from '#platform/format-version'
import { putItems, scanTable } from '#platform/whole-table'
import { migrate } from '#server/system/setup/migrations'
import { testClub } from '#testing/vitest'
import { checkTable } from '../../../../infra/cli/verify/club'
import { exported } from '../reports/fixtures'
import { asInFormat1, closePeriod, createEntry, createPeriod, entryBody, readBooks } from './fixtures'

const club = await testClub()
const { admin } = club

const problems = async () => checkTable(await scanTable(), new Set(), new Date()).map(({ problem }) => problem)
const openings = async (period) => (await readBooks(admin, period)).summary.balances.map((each) => each.openingCents)

async function upgrade() {
  await club.stream.idle()
  await putItems([{ ...FORMAT_KEY, entity: 'format', version: 1 }])
  await migrate()
}

test('what closed periods missed reaches the open one, once, and leaves them as they were', async () => {
  const [closed, typed, open] = [
    await createPeriod(admin, 2002),
    await createPeriod(admin, 2003),
    await createPeriod(admin, 2004),
  ]
  await createEntry(admin, closed, { amountCents: 1000 })
  await admin.call('PUT /api/accounting/periods/{id}/opening-balances/{accountId}', {
    params: { id: typed.id, accountId: 'cash' },
    body: { amountCents: 70 },
  })
  await closePeriod(admin, typed)
  await club.stream.idle()
  const sent = await exported(admin, typed, 'fec')
  const stranded = await asInFormat1(async () => {
    const [older, stranded] = [await createPeriod(admin, 2000), await createPeriod(admin, 2001)]
    await createEntry(admin, older, { amountCents: 5 })
    await closePeriod(admin, older)
    await club.stream.idle()
    await createEntry(admin, stranded, { amountCents: 200 })
    await createEntry(admin, stranded, { amountCents: 30, means: 'cash' })
    return stranded
  })
  expect(await problems()).toContain('does not carry the balances that earlier periods left')

  await upgrade()
  await upgrade()

  expect(await openings(open)).toEqual([1205, 70, 0])
  expect(await readBooks(admin, open)).toMatchObject({
    missed: [{ name: 'Banque', cents: 205 }],
    summary: { reservesCents: 1275, resultCents: 0 },
  })
  expect(await problems()).toEqual([expect.stringMatching(/^is open behind per_/)])
  const refused = await admin.send('POST /api/accounting/entries', { body: entryBody(stranded) })
  expect(refused.body.fields.date).toContain('précède « Exercice 2002 », qui est clôturée')

  await closePeriod(admin, open)
  expect(await openings(await createPeriod(admin, 2005))).toEqual([1205, 70, 0])
  expect(await exported(admin, typed, 'fec')).toEqual(sent)
  await club.stream.idle()
  expect(await problems()).toEqual([])
})

test('closing a period left behind carries it forward too, and an empty one can be deleted', async () => {
  const { periods } = await readBooks(admin)
  const [empty, stranded] = await asInFormat1(async () => {
    const both = [await createPeriod(admin, 1998), await createPeriod(admin, 1999)]
    await createEntry(admin, both[1], { type: 'expense', amountCents: 100 })
    return both
  })
  await admin.call('DELETE /api/accounting/periods/{id}', { params: empty })
  await closePeriod(admin, stranded)

  expect(await openings(periods.find(({ name }) => name === 'Exercice 2005'))).toEqual([1105, 70, 0])
  await club.stream.idle()
  expect(await problems()).toEqual([])
})
