import { afterEach, expect, test } from 'vitest'
import { dynamoError } from '#local/stand-ins/dynamo-engine'
import { scanTable } from '#platform/whole-table'
import { addDays } from '#shared/platform/time'
import { expectLoggedFailure } from '#testing/logs'
import { pdfPages, pdfText } from '#testing/pdf'
import { testClub } from '#testing/vitest'
import { checkTable } from '../../../../../infra/cli/verify/club'
import { importLine } from '../../bank/fixtures'
import { columnTotal, exported, fecBalance, readCsv, readFec } from '../../reports/fixtures'
import { closePeriod, createEntry, createPeriod, readBooks, readEntries, refile } from '../fixtures'
import { fecText, seasonOfEntries, startImport, uploadFec } from './fixtures'

const club = await testClub()
const { admin } = club
afterEach(async () => {
  await club.stream.idle()
  expect(checkTable(await scanTable(), new Set(), new Date())).toEqual([])
})

const preview = async (content) =>
  admin.send('POST /api/accounting/fec/preview', { body: await uploadFec(admin, content) })
const tryImport = async (content, mapping) =>
  admin.send('POST /api/accounting/fec', { body: { ...(await uploadFec(admin, content)), mapping } })
const undo = ({ fecImport }) => admin.send('DELETE /api/accounting/fec/{id}', { params: fecImport })
const balances = ({ balances }) => Object.fromEntries(balances.map(({ name, closingCents }) => [name, closingCents]))
const summaryOf = async (period) => (await readBooks(admin, period)).summary
const fees = (year, count) =>
  fecText(
    Array.from({ length: count }, (_, n) => [
      'CH',
      addDays(`${year}-01-01`, n % 365),
      `Cotisation ${n}`,
      ['5112 Chèques', 100],
      ['756 Cotisations', -100],
    ]),
  )

async function imported(...file) {
  const period = await startImport(admin, ...file)
  await club.stream.idle()
  return period
}

const file = fecText(seasonOfEntries(2000))
let first

test("an accountant's year is previewed, then imported whole, and every export agrees", async () => {
  const { body } = await preview(file)
  expect(body).toMatchObject({ entryCount: 8, incomeCents: 5400_00, expenseCents: 1950_00, notes: [] })
  expect(body.period).toEqual({ name: 'Saison 2000-2001', startDate: '2000-09-01', endDate: '2001-08-31' })
  expect(Object.fromEntries(body.accounts.map(({ number, targetId }) => [number, targetId]))).toMatchObject({
    5121: 'bank',
    5122: 'new',
    6068: 'cat_shuttles',
    6811: 'new',
    7561: 'cat_fees',
    7541: 'new',
  })
  expect((await tryImport(file, [{ number: '7541', targetId: 'bank' }])).body.message).toContain('compte 7541')

  first = await imported(file, [{ number: '7541', targetId: 'cat_gifts' }])

  const summary = await summaryOf(first)
  expect(summary).toMatchObject({
    resultCents: 3450_00,
    receivableCents: 300_00,
    debtCents: 150_00,
    assetCents: 550_00,
    reservesCents: 4000_00,
  })
  expect(balances(summary)).toMatchObject({ Banque: 4750_00, 'Livret A': 2000_00 })
  expect(summary.categories).toContainEqual({ id: 'cat_gifts', name: 'Dons', type: 'income', amountCents: 100_00 })
  const entries = (await readEntries(admin, first)).toReversed()
  expect(entries.map(({ kind }) => kind).join(' ')).toBe(
    'opening compound debt repayment income receivable debt compound',
  )
  expect(entries[1].parts.map(({ cents }) => cents)).toEqual([4600_00, -4500_00, -100_00])

  const fec = readFec(await exported(admin, first, 'fec'), first)
  expect(['7', '6', '5', '41', '46', '2'].map((prefix) => fecBalance(fec, prefix) / 100)).toEqual([
    -5400, 1950, 6750, 300, -150, 550,
  ])
  const csv = readCsv(await exported(admin, first, 'csv'))
  const bank = csv.filter(({ Compte }) => Compte === 'Banque')
  expect([columnTotal(csv, 'Recette'), columnTotal(csv, 'Dépense')]).toEqual([5400_00, 1950_00])
  expect(columnTotal(bank, 'Recette') + columnTotal(bank, 'Autre mouvement')).toBe(4750_00)
  expect(await pdfText(await exported(admin, first, 'pdf'))).toMatch(/Immobilisations et stocks 550,00 €.*7 450,00 €/)

  expect((await tryImport(file)).body.message).toContain('a déjà été importé')
  const edits = [
    refile(admin, entries[4], { categoryId: 'cat_bar' }),
    admin.send('DELETE /api/accounting/entries/{id}', { params: entries[4] }),
  ]
  for (const { body } of await Promise.all(edits)) expect(body.code).toBe('imported_entry')
})

test("the next year's opening balances count once, its report shows the year before, and what was owed is settled", async () => {
  const opening = [
    ['5121 Compte courant', 4750_00],
    ['5122 Livret A', 2000_00],
    ['2154 Matériel', 550_00],
    ['411 Usagers', 300_00],
    ['401 Fournisseurs', -150_00],
    ['1068 Réserves', -4000_00],
    ['120 Excédent', -3450_00],
  ]
  const next = await imported(fecText([['AN', '2001-09-01', 'À-nouveaux', ...opening], seasonOfEntries(2001)[4]]))
  await admin.call('POST /api/accounting/internal-transfers', {
    body: {
      date: '2001-10-01',
      description: 'Mairie',
      amountCents: 300_00,
      accountId: 'pastReceivables',
      toAccountId: 'bank',
    },
  })
  const expected = { resultCents: 500_00, receivableCents: 0, debtCents: 150_00, reservesCents: 7450_00 }
  expect(await summaryOf(next)).toMatchObject(expected)
  const { url } = await admin.call('GET /api/accounting/periods/{id}/assembly-report', { params: next })
  const report = (await pdfPages(url)).join(' ')
  expect(report).toContain('Résultat +500,00 € Précédent : +3 450,00 €')
  expect(report.match(/Total 8 100,00 € 7 600,00 €/g)).toHaveLength(2)

  // Without the year before, the file's own balances stand. So does one that is typed.
  await undo(first)
  await club.stream.idle()
  expect([await readEntries(admin, first), await summaryOf(next)]).toMatchObject([[], expected])
  first = await imported(file)
  await admin.call('PUT /api/accounting/periods/{id}/opening-balances/{accountId}', {
    params: { id: next.id, accountId: 'bank' },
    body: { amountCents: 4000_00 },
  })
  await closePeriod(admin, next)
  expect(balances(await summaryOf(await createPeriod(admin, 2003)))).toEqual({
    Banque: 4800_00,
    'Livret A': 2000_00,
    Caisse: 0,
    'Chèques à encaisser': 0,
  })
  expect([(await undo(next)).body.code, (await preview(fees(1999, 1))).body.code]).toEqual([
    'period_closed',
    'period_closed',
  ])
})

test('a period that has an entry, even one written meanwhile, or that holds only part of the file, takes nothing', async () => {
  const period = await createPeriod(admin, 2005)
  expect((await tryImport(fecText(seasonOfEntries(2005)))).body.message).toContain('Modifiez ses dates')
  club.dynamo.faults.before = async (operation) => {
    if (operation !== 'TransactWriteItems') return
    club.clearFaults()
    await createEntry(admin, period)
  }
  expect((await tryImport(fees(2005, 1))).body.code).toBe('period_has_entries')
  expect(await readEntries(admin, period)).toHaveLength(1)
})

test('a long file goes in through a failure, holds its period meanwhile, and is undone without what was typed since', async () => {
  const period = await createPeriod(admin, 2004)
  await closePeriod(
    admin,
    (await readBooks(admin)).periods.find(({ name }) => name === 'Exercice 2003'),
  )
  await club.stream.idle()
  expectLoggedFailure()
  let chunks = 0
  club.dynamo.faults.before = (_, { TransactItems = [] }) => {
    if (TransactItems.length > 50 && ++chunks > 2) throw dynamoError('ResourceNotFoundException', 'down')
  }
  const started = await imported(fees(2004, 1000))
  club.clearFaults()
  expect((await readBooks(admin, period)).period.fecImport).toMatchObject({ done: 180, total: 1000 })
  await expect(closePeriod(admin, period)).rejects.toThrow('import_running')

  await club.stream.sweep(new Date(Date.now() + 3_600_000))
  await club.stream.idle()
  expect(await summaryOf(period)).toMatchObject({ entryCount: 1000, incomeCents: 1000_00 })
  expect((await admin.call('GET /api/cheques')).items).toEqual([])

  const typed = await createEntry(admin, period)
  expect((await undo(started)).status).toBe(204)
  await club.stream.idle()
  expect([await readEntries(admin, period), (await undo(started)).status]).toEqual([[typed], 404])
})

test('an import can be undone while it runs, but not while one of its entries is matched', async () => {
  const hurried = await startImport(admin, fees(2006, 200))
  await undo(hurried)
  await club.stream.idle()
  expect(await readEntries(admin, hurried)).toEqual([])

  const period = await imported(fecText([['BQ', '2006-03-01', 'Don', ['512 Banque', 777], ['754 Dons', -777]]]))
  const line = await importLine(admin, ['2006-03-01', 777, 'VIR DON'])
  await admin.call('PUT /api/bank/lines/{id}/match', { params: line, body: { ids: [line.proposal.candidateId] } })
  expect((await undo(period)).body.code).toBe('entry_matched')
})
