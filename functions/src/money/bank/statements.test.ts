import { describe, expect, test } from 'vitest'
import { chunks } from '#platform/lists'
import { transact } from '#platform/writes'
import { enrol, readMembership } from '#server/season/memberships/fixtures'
import { parisDate } from '#shared/platform/format'
import { addDays } from '#shared/platform/time'
import { neckAndNeck } from '#testing/neck-and-neck'
import { testClub } from '#testing/vitest'
import { closePeriod, createEntry, createPastPeriod, entryBody, readBooks, readEntries } from '../accounting/fixtures'
import { getEntry, readLedger } from '../accounting/store'
import { approveClaim, fileClaim } from '../claims/fixtures'
import { getClaim, getClaims, insertClaim } from '../claims/store'
import { createInvoice, moveInvoice } from '../invoices/fixtures'
import { getInvoice } from '../invoices/store'
import { importFile, importLine, newAccount, newYear, readBank, statementCsv } from './fixtures'
import { unmatchedEntries } from './prospects'
import { listUnmatchedLines } from './store'

const club = await testClub()
const treasurer = await club.person({ roles: ['treasurer'] })
const today = parisDate(new Date())
await readBooks(treasurer)

const bring = (rows, balance, accountId) => importFile(treasurer, statementCsv(rows, balance), accountId)
const match = ({ id }, ids) => treasurer.send('PUT /api/bank/lines/{id}/match', { params: { id }, body: { ids } })
const unmatch = ({ id }) => treasurer.call('DELETE /api/bank/lines/{id}/match', { params: { id } })
const enter = ({ id }, body) =>
  treasurer.send('POST /api/bank/lines/{id}/entry', { params: { id }, body: { description: 'Saisie', ...body } })
const reread = async ({ id }, period, accountId) =>
  (await readBank(treasurer, period, accountId)).lines.find((line) => line.id === id)

describe('matching', () => {
  test('a matched entry keeps its amount and its account until the match is undone', async () => {
    const { period, day } = await newYear(treasurer)
    const entry = await createEntry(treasurer, period)
    const cash = await createEntry(treasurer, period, { means: 'cash' })
    const other = await createEntry(treasurer, period, { amountCents: 1 })
    const line = await importLine(treasurer, [day('01-03'), 12_000, 'VIR COTISATION'])
    expect(line.proposal).toEqual({ candidateId: entry.id, isSure: true })
    expect((await match(line, [cash.id])).body.code).toBe('other_account')
    expect((await match(line, [entry.id, other.id])).body.message).toContain('120,01')
    expect((await match(line, ['ent_none'])).status).toBe(404)
    expect([(await match(line, [entry.id])).status, (await match(line, [entry.id])).status]).toEqual([204, 204])

    const params = { id: entry.id }
    const correct = (version, changes) =>
      treasurer.send('PUT /api/accounting/entries/{id}', { params, body: { ...entryBody(period, changes), version } })
    const remove = () => treasurer.send('DELETE /api/accounting/entries/{id}', { params })
    expect((await correct(2, { description: 'Cotisation de Zoé' })).status).toBe(200)
    for (const refused of [await correct(3, { amountCents: 1 }), await correct(3, { means: 'cash' }), await remove()])
      expect(refused.body.code).toBe('entry_matched')
    expect(await reread(line, period)).toMatchObject({ status: 'matched', matchedWith: ['Cotisation de Zoé'] })

    await unmatch(line)
    expect(await reread(line, period)).toMatchObject({ status: 'unmatched', proposal: { candidateId: entry.id } })
    expect((await remove()).status).toBe(204)
  })

  test('of two at once, one line gets an entry, and one entry is made from a line', async () => {
    const { period, day } = await newYear(treasurer)
    const entry = await createEntry(treasurer, period)
    await bring(['A', 'B', 'C'].map((label) => [day('01-03'), 12_000, label]))
    const [a, b, c] = (await readBank(treasurer, period)).lines
    const statuses = async (requests) => (await neckAndNeck(club, 0, requests)).map(({ status }) => status).toSorted()
    expect(await statuses([() => match(a, [entry.id]), () => match(b, [entry.id])])).toEqual([204, 409])
    const made = () => enter(c, { categoryId: 'cat_fees' })
    expect(await statuses([made, made])).toEqual([201, 409])
    expect(await readEntries(treasurer, period)).toHaveLength(2)
  })

  test('an entry is never both deleted and matched', async () => {
    const { period, day } = await newYear(treasurer)
    const { id } = await createEntry(treasurer, period)
    const line = await importLine(treasurer, [day('01-03'), 12_000, 'VIR'])
    const remove = () => treasurer.send('DELETE /api/accounting/entries/{id}', { params: { id } })
    const answers = await neckAndNeck(club, 0, [() => match(line, [id]), remove])
    expect(answers.filter(({ status }) => status === 204)).toHaveLength(1)
  })

  test("an unpaid invoice is paid into the line's account, and due again once the match is undone", async () => {
    const accountId = await newAccount(treasurer, 'Second compte')
    const invoice = await moveInvoice(treasurer, await createInvoice(treasurer), 'sent')
    await bring([[today, 5970, `VIR FACTURE ${invoice.number}`]], undefined, accountId)
    const balance = async () => (await readBooks(treasurer)).summary.balances.find(({ id }) => id === accountId)
    const [line] = (await readBank(treasurer, undefined, accountId)).lines
    expect(line.proposal).toEqual({ candidateId: invoice.id, isSure: true })

    await match(line, [invoice.id])
    expect(await getInvoice(invoice.id)).toMatchObject({ status: 'paid', payment: { paidOn: today } })
    expect(await balance()).toMatchObject({ closingCents: 5970 })
    const twin = await importLine(treasurer, [today, 5970, 'VIR DOUBLON'])
    expect((await match(twin, [invoice.id])).body.code).toBe('nothing_due')

    await unmatch(line)
    expect([(await getInvoice(invoice.id)).status, (await balance()).closingCents]).toEqual(['sent', 0])
    expect((await readBank(treasurer, undefined, accountId)).candidates.map(({ id }) => id)).toEqual([invoice.id])
  })

  test('an approved claim is reimbursed, then due again if the match is undone, and its author is told', async () => {
    const author = await club.person({ firstName: 'Zoé', lastName: 'Cœur' })
    const claim = await fileClaim(author)
    const line = await importLine(treasurer, [today, -4200, 'VIR SEPA ZOE COEUR'])
    expect((await match(line, [claim.id])).body.code).toBe('nothing_due')
    await approveClaim(treasurer, claim)
    expect((await reread(line)).proposal).toEqual({ candidateId: claim.id, isSure: true })
    await match(line, [claim.id])
    expect((await club.mailsTo(author.email)).at(-1).subject).toContain('remboursée')

    await unmatch(line)
    const { status, payment } = await getClaim(claim.id)
    expect([status, payment, (await reread(line)).proposal.candidateId]).toEqual(['approved', undefined, claim.id])
    expect((await readEntries(treasurer)).filter(({ source }) => source?.id === claim.id)).toMatchObject([
      { kind: 'debt' },
    ])
    expect((await club.mailsTo(author.email)).at(-1).subject).toContain('encore à rembourser')
  })

  test("a fee's transfer is told by its member's name, and one that was cancelled is no longer awaited", async () => {
    const payer = await club.person({ firstName: 'Inès', lastName: 'Dufilet' })
    const payments = [{ means: 'transfer', amountCents: 10_901 }]
    const membership = await enrol(club.admin, { memberId: payer.memberId, payments })
    const [payment] = (await readMembership(club.admin, membership)).payments
    const line = await importLine(treasurer, [today, 10_901, 'VIR SEPA MME INES DUFILET'])
    expect((await reread(line)).proposal).toEqual({ candidateId: payment.id, isSure: true })

    const entry = await getEntry(await readLedger(), payment.id)
    const reversal = { ...entry, id: 'ent_later', date: addDays(today, 3), reversalOf: entry.id }
    expect(unmatchedEntries([entry, reversal], 'bank')).toEqual([])
  })

  test('one line pays a transfer file of 500 claims, even if cut short, and matches its entries again', async () => {
    const model = await getClaim((await approveClaim(treasurer, await fileClaim(treasurer, { amountCents: 101 }))).id)
    const transfer = { id: 'trf_1', reference: 'VIR-0042', payee: { holder: 'Zoé', iban: 'FR76SECRET' } }
    const ids = Array.from({ length: 500 }, (_, n) => `clm_batch${n}`)
    for (const some of chunks(ids, 100)) await transact(some.map((id) => insertClaim({ ...model, id, transfer })))
    const line = await importLine(treasurer, [today, -50_500, 'REMISE VIREMENTS VIR-0042'])
    const proposed = async () => {
      const bank = await readBank(treasurer)
      expect(JSON.stringify(bank)).not.toContain('FR76SECRET')
      const { proposal } = bank.lines.find(({ id }) => id === line.id)
      return { ...proposal, ...bank.candidates.find(({ id }) => id === proposal.candidateId) }
    }
    expect(await proposed()).toMatchObject({ kind: 'transfer', isSure: true, ids: { length: 500 } })

    let writes = 0
    club.dynamo.faults.before = async (operation, request) => {
      if (operation === 'TransactWriteItems' && JSON.stringify(request).includes('bank-line') && ++writes > 2)
        throw new Error('Cut short')
    }
    const cut = await match(line, ids).finally(club.clearFaults)
    expect(cut.status).toBe(500)
    expect(await reread(line)).toMatchObject({ status: 'unmatched', leftCents: -44_440 })
    expect((await proposed()).ids).toHaveLength(440)
    expect((await match(line, ids)).status).toBe(204)
    expect([...(await getClaims(ids)).values()].filter(({ status }) => status === 'reimbursed')).toHaveLength(500)
    expect((await readEntries(treasurer)).filter(({ source }) => source?.reference === 'VIR-0042')).toHaveLength(500)

    await unmatch(line)
    await match(line, (await proposed()).ids)
    expect(await reread(line)).toMatchObject({ status: 'matched', matchedWith: { length: 500 } })
  }, 120_000)
})

test('a line becomes an entry, whose category is offered for the same label, next year too', async () => {
  const [first, second] = [await newYear(treasurer), await newYear(treasurer)]
  const march = await importLine(treasurer, [first.day('03-05'), -1999, 'PRLV SEPA PLUMTEL MARS REF 8841'])
  expect(march).toMatchObject({ means: 'direct-debit' })
  expect(march.categoryId).toBeUndefined()
  expect((await enter(march, { categoryId: 'cat_fees' })).body.fields).toHaveProperty('categoryId')
  const { id } = (await enter(march, { categoryId: 'cat_office' })).body
  expect(await readEntries(treasurer, first.period)).toMatchObject([
    { id, kind: 'expense', date: march.date, amountCents: 1999, accountId: 'bank', means: 'direct-debit' },
  ])

  const april = await importLine(treasurer, [second.day('04-05'), -2099, 'PRLV SEPA PLUMTEL AVRIL REF 9120'])
  expect(april.categoryId).toBe('cat_office')
  const body = { categoryId: 'cat_telecoms', version: 1 }
  await treasurer.call('PUT /api/accounting/entries/{id}/filing', { params: { id }, body })
  expect((await reread(april, second.period)).categoryId).toBe('cat_telecoms')

  await enter(april, { otherAccountId: 'cash' })
  expect(await readEntries(treasurer, second.period)).toMatchObject([{ accountId: 'bank', toAccountId: 'cash' }])
  await Promise.all([unmatch(march), unmatch(april)])
  const counts = [first, second].map(async ({ period }) => (await readEntries(treasurer, period)).length)
  expect(await Promise.all(counts)).toEqual([1, 0])
})

test('a line that a closed period missed is entered on the first day of the next', async () => {
  const [past, next] = [await newYear(treasurer, createPastPeriod), await newYear(treasurer, createPastPeriod)]
  const line = await importLine(treasurer, [past.day('12-30'), -450, 'FRAIS'])
  await closePeriod(treasurer, past.period)

  await enter(line, { categoryId: 'cat_bank_fees' })
  expect(await reread(line, past.period)).toMatchObject({ status: 'matched', entryDate: next.day('01-01') })
  expect(await readEntries(treasurer, next.period)).toMatchObject([{ date: next.day('01-01'), amountCents: 450 }])
})

test("the gap is explained by what is on one side only, even a closed year's cheque", async () => {
  const accountId = await newAccount(treasurer, 'Compte courant')
  const [past, { period, day }] = [
    await newYear(treasurer, createPastPeriod),
    await newYear(treasurer, createPastPeriod),
  ]
  const spend = (date, amountCents) => createEntry(treasurer, period, { type: 'expense', date, amountCents, accountId })
  await treasurer.call('PUT /api/accounting/periods/{id}/opening-balances/{accountId}', {
    params: { id: past.period.id, accountId },
    body: { amountCents: 100_000 },
  })
  const cheque = await spend(past.day('12-28'), 20_000)
  await closePeriod(treasurer, past.period)
  await Promise.all([spend(day('01-20'), 3000), spend(day('02-15'), 777)])
  const rows = [
    [day('01-05'), -20_000, 'CHEQUE 12'],
    [day('01-06'), -450, 'FRAIS'],
  ]
  await bring(rows, { date: day('01-31'), amountCents: 79_550 }, accountId)
  const [paid, fee] = (await readBank(treasurer, period, accountId)).lines
  const gap = async () => (await readBank(treasurer, period, accountId)).gap
  expect(await gap()).toMatchObject({ notInBooksCents: -20_450, notAtBankCents: 23_000, unexplainedCents: 0 })

  expect((await match(paid, [cheque.id])).status).toBe(204)
  expect(await gap()).toEqual({
    date: day('01-31'),
    bankCents: 79_550,
    booksCents: 77_000,
    gapCents: 2550,
    notInBooksCents: -450,
    notAtBankCents: 3000,
    unexplainedCents: 0,
  })
  await treasurer.call('PUT /api/bank/lines/{id}/ignored', { params: { id: fee.id }, body: { ignored: true } })
  expect(await gap()).toMatchObject({ notInBooksCents: 0, unexplainedCents: -450 })
  expect([(await listUnmatchedLines(period)).length, (await enter(fee, {})).body.code]).toEqual([0, 'line_ignored'])
})
