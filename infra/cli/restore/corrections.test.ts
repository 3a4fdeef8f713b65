import { join } from 'node:path'
import { expect, test } from 'vitest'
import { FORMAT_KEY } from '#platform/format-version'
import { scanTable } from '#platform/whole-table'
import { put, transact } from '#platform/writes'
import { readBooks, readEntries, refile } from '#server/money/accounting/fixtures'
import { payDues, readDue } from '#server/money/dues/fixtures'
import { migrate } from '#server/system/setup/migrations'
import { suggestPeriod } from '#shared/money/accounting/periods'
import { parisDate } from '#shared/platform/format'
import { testClub } from '#testing/vitest'
import { ROOT } from '../../build/paths'
import { dynamoError } from '../../local/stand-ins/dynamo-engine'
import { verifyClub } from '../verify/club'
import { restoreClub } from './restore'

// This club was made by the first release, on 2026-12-31. Its fees, orders and invoices were cancelled, refunded,
// bounced, refiled and merged. The figures below are those that release showed.
const ARCHIVE = join(ROOT, 'releases/format-1/corrections.zip')

const club = await testClub()
const { admin } = club
const allDues = async () => (await admin.call('GET /api/dues', { query: {} })).items
const itsPeriod = async () => (await readBooks(admin)).periods.find(({ startDate }) => startDate === '2026-09-01')

test('a migration that is cut short, then repeated, keeps the totals and makes each due once', async () => {
  let dues = 0
  club.dynamo.faults.before = (operation, input) => {
    if (operation === 'TransactWriteItems' && JSON.stringify(input).includes('DUE#') && ++dues > 12)
      throw dynamoError('AccessDeniedException', 'Cut off')
  }
  await expect(restoreClub(ARCHIVE, () => undefined)).rejects.toThrow('Cut off')
  club.clearFaults()
  await restoreClub(ARCHIVE, () => undefined)
  await club.stream.idle()
  const once = await scanTable()
  await transact([put({ ...FORMAT_KEY, entity: 'format', version: 1 })])
  await migrate()
  const isMoney = ({ entity }) => ['due', 'payment', 'entry', 'order', 'invoice', 'membership'].includes(entity)
  expect((await scanTable()).filter(isMoney)).toEqual(once.filter(isMoney))

  expect((await readBooks(admin, await itsPeriod())).summary).toMatchObject({
    // What it showed, and the tube that was handed over before its cheque bounced.
    incomeCents: 110_481 + 1990,
    receivableCents: 63_500 + 1990,
  })
  expect(
    (await allDues()).map(({ name, type, dueCents }) => `${type === 'order' ? type : name} ${dueCents}`).toSorted(),
  ).toEqual([
    'Ancien membre 15000',
    'Annulé puis rejeté 6000',
    'Cinq Fictif -6000',
    'Deux Fictif 15000',
    'Huit Fictif -6000',
    'Quatre Fictif 15000',
    'Rejet après avoir 5000',
    'Rejeté 7000',
    'Un Fictif 8000',
    'Viré en retour 4500',
    'order 1990',
    'order 1990',
  ])
})

test('what that release left wrong is reported, and can be put right', async () => {
  const period = await itsPeriod()
  if (parisDate(new Date()) > period.endDate)
    await admin.call('POST /api/accounting/periods', { body: suggestPeriod(parisDate(new Date()), [period]) })
  expect((await verifyClub()).toSorted()).toEqual([
    expect.stringContaining('dues-amounts'),
    expect.stringContaining('dues-amounts'),
    expect.stringContaining('dues-income'),
  ])
  const named = async (name) => readDue(admin, (await allDues()).find((due) => due.name === name).id)

  for (const due of [await named('Ancien membre'), await named('Huit Fictif')]) {
    await admin.call('PUT /api/dues/{id}/write-off', { params: due, body: due })
    expect((await readDue(admin, due.id)).dueCents).toBe(0)
  }
  const credit = (await readEntries(admin, period)).find(({ amountCents }) => amountCents === -8000)
  await refile(admin, credit, { categoryId: 'cat_bar' })
  await payDues(admin, [(await named('Rejet après avoir')).id], { means: 'cash', amountCents: 5000 })

  const [cheque] = (await named('Annulé puis rejeté')).payments
  const slip = (await admin.call('GET /api/deposits', { query: {} })).items.find(
    ({ cheques }) => cheques[0].id === cheque.id,
  )
  await admin.call('POST /api/deposits/{id}/cheques/{chequeId}/bounce', {
    params: { id: slip.id, chequeId: cheque.id },
    body: {},
  })

  const [line] = (await admin.call('GET /api/bank', { query: { periodId: period.id } })).lines
  await admin.call('DELETE /api/bank/lines/{id}/match', { params: line })
  expect(await named('Rapproché')).toMatchObject({ dueCents: 9001 })
  expect(await verifyClub()).toEqual([])
})
