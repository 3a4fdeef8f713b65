import { expect, test } from 'vitest'
import { suggestPeriod } from '#shared/money/accounting/periods'
import { addDays } from '#shared/platform/time'
import { testClub } from '#testing/vitest'
import { bankCheques, receiveCheque } from '../bank/cheques/fixtures'
import { fileClaim } from '../claims/fixtures'
import { approvedClaim, createTransfer, giveIban, setClubBank } from '../claims/transfers/fixtures'
import { exported, fecBalance, readFec } from '../reports/fixtures'
import {
  closePeriod,
  createEntry,
  createPastPeriod,
  createPeriod,
  entryBody,
  postEntry,
  readBooks,
  readEntries,
} from './fixtures'

const club = await testClub()
const { admin } = club
const party = { id: 'client', name: 'Mairie de Plumeville' }
const source = { type: 'invoice', id: 'inv_1', reference: '20100301-001' }
const setOpening = ({ id }, amountCents) =>
  admin.send('PUT /api/accounting/periods/{id}/opening-balances/{accountId}', {
    params: { id, accountId: 'bank' },
    body: { amountCents },
  })
const tryClose = (params) =>
  admin.send('POST /api/accounting/periods/{id}/close', { params, body: { ignoreWarnings: true } })
const tryEntry = (period) => admin.send('POST /api/accounting/entries', { body: entryBody(period) })
const tryPeriod = (startDate, endDate) =>
  admin.send('POST /api/accounting/periods', { body: { name: 'Essai', startDate, endDate } })

/** Runs `intruder` between the reads and the write of the next transaction. */
function beforeNextWrite(intruder) {
  club.dynamo.faults.before = async (operation, input) => {
    if (operation !== 'TransactWriteItems' || !JSON.stringify(input).includes('PERIOD#')) return
    club.clearFaults()
    await intruder()
  }
}

test('balances, what is owed and the result are carried, also into a period created later', async () => {
  const first = await createPeriod(admin, 1930)
  await setOpening(first, 70_000)
  await setOpening(first, 100_000)
  await createEntry(admin, first, { amountCents: 30_000, means: 'cash' })
  await createEntry(admin, first, { amountCents: 4200, type: 'expense' })
  const invoice = { description: 'Facture', amountCents: 9000, party, source }
  await postEntry({ ...invoice, kind: 'receivable', date: '1930-03-01', categoryId: 'cat_services' })
  await admin.call('POST /api/accounting/periods/{id}/close', { params: { id: first.id }, body: {} })

  const second = await createPeriod(admin, 1931)
  const { summary } = await readBooks(admin, second)
  expect(summary).toMatchObject({ resultCents: 0, receivableCents: 9000, reservesCents: 134_800 })
  expect(summary.balances.map(({ openingCents }) => openingCents)).toEqual([95_800, 30_000, 0])
  const opening = readFec(await exported(admin, second, 'fec'), second)
  expect(['512', '530', '411', '110', '120'].map((number) => fecBalance(opening, number))).toEqual([
    95_800, 30_000, 9000, -100_000, -34_800,
  ])
  expect(opening.find(({ CompteNum }) => CompteNum === '411000').CompAuxLib).toBe(party.name)

  await postEntry({ ...invoice, kind: 'collection', date: '1931-01-05', means: 'transfer' })
  await createEntry(admin, second, { amountCents: 800, type: 'expense' })
  const third = await createPeriod(admin, 1932)
  const later = readFec(await exported(admin, third, 'fec'), third)
  expect(later.map(({ CompteNum }) => [CompteNum, fecBalance(later, CompteNum)])).toEqual([
    ['512000', 104_000],
    ['530000', 30_000],
    ['129000', 800],
    ['110000', -134_800],
  ])
})

test('a starting balance stands when the previous period is entered afterwards', async () => {
  const period = await createPeriod(admin, 1941)
  await setOpening(period, 500_000)
  const previous = await createPeriod(admin, 1940)
  const bank = async () => [
    (await readBooks(admin, period)).summary.balances[0].openingCents,
    fecBalance(readFec(await exported(admin, period, 'fec'), period), '512'),
  ]
  await setOpening(previous, 488_000)
  expect(await bank()).toEqual([500_000, 500_000])
  await createEntry(admin, previous)
  expect(await bank()).toEqual([500_000, 500_000])
})

test('periods close in order, and nothing is accepted behind a closed one', async () => {
  const [first, second] = [await createPeriod(admin, 1943), await createPeriod(admin, 1945)]
  await closePeriod(
    admin,
    (await readBooks(admin)).periods.find(({ name }) => name === 'Exercice 1941'),
  )
  expect((await tryClose(second)).body).toMatchObject({
    code: 'earlier_open',
    message: expect.stringContaining('Exercice 1943'),
  })
  expect([(await tryClose(first)).status, (await tryClose(second)).status]).toEqual([200, 200])

  const later = await createPeriod(admin, 1946)
  const gap = { startDate: '1944-01-01', endDate: '1944-12-31' }
  const moved = await admin.send('PUT /api/accounting/periods/{id}', { params: later, body: { ...later, ...gap } })
  for (const { status, body } of [await tryPeriod(gap.startDate, gap.endDate), moved, await tryEntry(gap)])
    expect([status, body.message]).toEqual([409, expect.stringContaining('« Exercice 1945 », qui est clôturée')])
  await closePeriod(admin, later)
})

test('of a closing and a period put before it at the same time, the first one written wins', async () => {
  const period = await createPeriod(admin, 1949)
  beforeNextWrite(() => createPeriod(admin, 1947))
  expect((await tryClose(period)).body.code).toBe('earlier_open')

  beforeNextWrite(() => closePeriod(admin, period))
  expect((await tryPeriod('1948-01-01', '1948-12-31')).body.code).toBe('period_closed')
})

test('closing first says what is loose', async () => {
  const [{ period }, later] = [await readBooks(admin), await createPeriod(admin)]
  await createEntry(admin, later, { type: 'expense', amountCents: 900_000 })
  const params = { id: period.id }
  const { items } = await admin.call('GET /api/accounting/periods/{id}/warnings', { params: later })
  expect(new Set(items.map(({ code }) => code))).toEqual(
    new Set(['not_over', 'earlier_open', 'gap_before', 'negative_balance']),
  )
  const { status, body } = await admin.send('POST /api/accounting/periods/{id}/close', { params, body: {} })
  expect([status, body.code, (await readBooks(admin, period)).period.isClosed]).toEqual([
    409,
    'closing_warnings',
    false,
  ])
})

test('nothing changes a closed period, by any route', async () => {
  const [period, later] = [await createPastPeriod(admin), await createPastPeriod(admin)]
  const [inside, outside] = [await createEntry(admin, period), await createEntry(admin, later)]
  const closed = await closePeriod(admin, period)
  const state = async () => [(await readBooks(admin, period)).summary, String(await exported(admin, period, 'fec'))]
  const before = await state()

  const transfer = { ...inside, accountId: 'cash', toAccountId: 'bank' }
  const attempts = [
    ['POST /api/accounting/entries', {}, inside],
    ['PUT /api/accounting/entries/{id}', inside, { ...inside, date: later.startDate }],
    ['PUT /api/accounting/entries/{id}', outside, { ...outside, date: period.startDate }],
    ['PUT /api/accounting/entries/{id}/filing', inside, inside],
    ['DELETE /api/accounting/entries/{id}', inside],
    ['POST /api/accounting/internal-transfers', {}, transfer],
    ['PUT /api/accounting/internal-transfers/{id}', inside, transfer],
    ['PUT /api/accounting/periods/{id}', closed, { ...closed, isClosed: false }],
    ['DELETE /api/accounting/periods/{id}', closed],
    [
      'PUT /api/accounting/periods/{id}/opening-balances/{accountId}',
      { ...closed, accountId: 'bank' },
      { amountCents: 1 },
    ],
    ['POST /api/accounting/periods/{id}/close', closed, { ignoreWarnings: true }],
  ]
  for (const [key, params, body] of attempts)
    expect((await admin.send(key, { params, body })).body?.code, key).toBe('period_closed')
  const reversal = { kind: 'reversal', entryId: inside.id, description: 'Avoir', source }
  await expect(postEntry({ ...reversal, date: period.endDate })).rejects.toMatchObject({ code: 'period_closed' })
  expect((await tryPeriod(period.endDate, `${Number(period.endDate.slice(0, 4)) + 1}-06-30`)).body.code).toBe(
    'period_overlap',
  )

  await createEntry(admin, later)
  const fees = (await readBooks(admin)).categories.find(({ id }) => id === inside.categoryId)
  await admin.call('PUT /api/accounting/categories/{id}', {
    params: fees,
    body: { ...fees, name: 'Adhésions', number: '7562' },
  })
  expect(await state()).toEqual(before)
})

async function nextToClose() {
  await closePeriod(admin, await createPastPeriod(admin))
  return createPastPeriod(admin)
}

test('an entry decided before a closing, and written after it, loses', async () => {
  const period = await nextToClose()
  beforeNextWrite(() => closePeriod(admin, period))
  expect((await tryEntry(period)).body.code).toBe('period_closed')
  expect(await readEntries(admin, period)).toEqual([])
})

async function expectCarried(period, cents) {
  const [own, next] = [await readBooks(admin, period), await readBooks(admin, await createPastPeriod(admin))]
  expect([own.period.isClosed, own.summary.incomeCents]).toEqual([true, cents])
  expect(next.summary.balances[0].openingCents).toBe(own.summary.balances[0].openingCents + cents)
}

test('an entry written while a closing is being decided is carried with the rest', async () => {
  const period = await nextToClose()
  beforeNextWrite(() => createEntry(admin, period))
  await closePeriod(admin, period)
  await expectCarried(period, 12_000)
})

test('when transactions conflict, each entry of a rush is either counted or refused', async () => {
  const period = await nextToClose()
  club.dynamo.faults.holdMs = 5
  const rush = Array.from({ length: 8 }, () => tryEntry(period))
  const [answers] = await Promise.all([Promise.all(rush), Promise.race(rush).then(() => closePeriod(admin, period))])
  club.clearFaults()

  const accepted = answers.filter(({ status }) => status === 201).length
  expect(answers.filter(({ body }) => body.code === 'period_closed')).toHaveLength(8 - accepted)
  await expectCarried(period, accepted * 12_000)
})

test.each([0, 5])('of six overlapping periods created at once, one is (conflicts held %i ms)', async (holdMs) => {
  club.dynamo.faults.holdMs = holdMs
  const year = 1980 + holdMs
  const answers = await Promise.all(
    [1, 2, 3, 4, 5, 6].map((month) => tryPeriod(`${year}-0${month}-01`, `${year}-06-01`)),
  )
  expect(answers.map(({ body }) => body.code).toSorted()).toEqual([...Array(5).fill('period_overlap'), undefined])
})

test('a period neither shrinks past an entry nor is deleted under one, even written meanwhile', async () => {
  const [shrunk, deleted] = [await createPeriod(admin, 1970), await createPeriod(admin, 1971)]
  beforeNextWrite(() => createEntry(admin, shrunk))
  const edit = await admin.send('PUT /api/accounting/periods/{id}', {
    params: shrunk,
    body: { ...shrunk, startDate: '1970-02-01' },
  })
  expect(edit.body.fields).toEqual({ startDate: "L'écriture du 01/01/1970 se retrouverait hors de la période" })

  beforeNextWrite(() => createEntry(admin, deleted))
  expect((await admin.send('DELETE /api/accounting/periods/{id}', { params: deleted })).body.code).toBe(
    'period_has_entries',
  )
})

test('closing lists what waits elsewhere, and the next period opens on what the closed one left', async () => {
  const other = await club.person()
  const past = await createPeriod(admin, 2000)
  await closePeriod(admin, past)
  const empty = await createPeriod(admin, 2001)
  const { period } = await readBooks(admin)
  const params = { id: period.id }
  const loose = async (id = period.id) => {
    const { items } = await admin.call('GET /api/accounting/periods/{id}/warnings', { params: { id } })
    return Object.fromEntries(items.map(({ code, message, path }) => [code, `${message} ${path}`]))
  }
  await Promise.all([setClubBank(admin), giveIban(other), fileClaim(other), fileClaim(other)])
  await createTransfer(admin, [await approvedClaim(admin, other, { amountCents: 1840 })])
  await bankCheques(admin, [await receiveCheque(admin, {}, 9000)])
  await receiveCheque(admin, {}, 3334)
  await createEntry(admin, period, { means: 'voucher', amountCents: 7000 })
  await postEntry({
    kind: 'receivable',
    date: period.startDate,
    description: 'Stage',
    amountCents: 500,
    categoryId: 'cat_services',
    party,
    source,
  })

  expect(await loose()).toMatchObject({
    pending_claims: '2 notes de frais attendent une décision, pour 84,00\u00a0€. /admin/expenses?status=pending',
    unbanked_cheques: '1 chèque reste à remettre en banque, pour 33,34\u00a0€. /admin/cheques',
    unconfirmed_transfers: '1 fichier de virements reste à confirmer. /admin/transfers',
    not_over: expect.stringContaining(`?edit=${period.id}`),
  })
  expect(await loose(empty.id)).toEqual({})
  await closePeriod(admin, empty)
  expect((await admin.send('POST /api/accounting/periods/{id}/close', { params, body: {} })).body.message).toContain(
    '1 chèque reste',
  )
  await closePeriod(admin, period)

  const next = await admin.call('POST /api/accounting/periods', { body: suggestPeriod(addDays(period.endDate, 1), []) })
  const [{ summary: left }, { summary: opened }] = [await readBooks(admin, period), await readBooks(admin, next)]
  expect(opened.balances.map(({ id, openingCents }) => [id, openingCents])).toEqual(
    left.balances.map(({ id, closingCents }) => [id, closingCents]),
  )
  expect(opened).toMatchObject({
    receivableCents: 500,
    debtCents: 1840,
    reservesCents: left.reservesCents + left.resultCents,
  })

  const [closing, opening] = [
    readFec(await exported(admin, period, 'fec'), period),
    readFec(await exported(admin, next, 'fec'), next),
  ]
  const sheet = (rows) => ['512', '530', '5112', '5118', '411', '468'].map((number) => fecBalance(rows, number))
  expect(sheet(opening)).toEqual(sheet(closing))
  expect(sheet(opening).slice(2)).toEqual([3334, 7000, 500, -1840])
  expect(fecBalance(opening, '120')).toBe(fecBalance(closing, '6') + fecBalance(closing, '7'))
  expect(opening.every(({ JournalCode }) => JournalCode === 'AN')).toBe(true)
})
