import { afterAll, describe, expect, test } from 'vitest'
import { scanTable } from '#platform/whole-table'
import { enrol, readMembership } from '#server/season/memberships/fixtures'
import { parisDate } from '#shared/platform/format'
import { addDays } from '#shared/platform/time'
import { neckAndNeck } from '#testing/neck-and-neck'
import { testClub } from '#testing/vitest'
import { checkTable } from '../../../../infra/cli/verify/club'
import { closePeriod, createEntry, createPeriod, readBooks, readEntries } from '../accounting/fixtures'
import { readDue } from '../dues/fixtures'
import { createInvoice, moveInvoice, moveInvoiceOn } from '../invoices/fixtures'
import { getInvoice } from '../invoices/store'
import { importLine, readBank } from './fixtures'

const club = await testClub()
const treasurer = await club.person({ roles: ['treasurer'] })
const today = parisDate(new Date())
await readBooks(treasurer)
afterAll(async () => {
  const found = checkTable(await scanTable(), new Set(), new Date())
  expect(found.filter(({ check }) => check !== 'files')).toEqual([])
})

const match = ({ id }, ids) => treasurer.send('PUT /api/bank/lines/{id}/match', { params: { id }, body: { ids } })
const unmatch = ({ id }) => treasurer.call('DELETE /api/bank/lines/{id}/match', { params: { id } })
const reread = async ({ id }, period) => (await readBank(treasurer, period)).lines.find((line) => line.id === id)

describe('a deposit of cheques that wait', () => {
  const deposit = ({ id }, chequeIds) =>
    treasurer.send('POST /api/bank/lines/{id}/deposit', { params: { id }, body: { chequeIds } })
  const enter = ({ id }, more) =>
    treasurer.send('POST /api/bank/lines/{id}/entry', {
      params: { id },
      body: { description: 'Remise', categoryId: 'cat_fees', ...more },
    })
  const waiting = async () => (await treasurer.call('GET /api/cheques')).items.map(({ id }) => id)
  let lastYear = 1990
  async function yearWith(...amounts) {
    const period = await createPeriod(treasurer, ++lastYear)
    const ids = []
    for (const amountCents of amounts)
      ids.push((await createEntry(treasurer, period, { means: 'cheque', amountCents })).id)
    const moved = async () => {
      const { balances } = (await readBooks(treasurer, period)).summary
      return ['bank', 'cheques']
        .map((id) => balances.find((each) => each.id === id))
        .map((each) => each.closingCents - each.openingCents)
    }
    const line = (cents) => importLine(treasurer, [`${period.startDate.slice(0, 4)}-01-20`, cents, 'REM CHQ 8842'])
    return { period, ids, moved, line }
  }

  test('is booked after its period if that is closed', async () => {
    const [past, next] = [await yearWith(700), await yearWith()]
    const line = await past.line(700)
    await closePeriod(treasurer, past.period)
    expect((await deposit(line, past.ids)).body.date).toBe(next.period.startDate)
    expect((await reread(line, past.period)).status).toBe('matched')
  })

  test('proposes them, refuses to count them twice, and makes a slip that undoing cancels', async () => {
    const { period, ids, moved, line: bring } = await yearWith(12_000, 5000, 9550)
    const line = await bring(21_550)
    expect(line.chequeIds).toEqual([ids[0], ids[2]])
    expect((await enter(line)).body.code).toBe('cheques_waiting')
    expect((await deposit(line, ids)).body.message).toContain('265,50')

    const twice = await neckAndNeck(
      club,
      0,
      [0, 1].map(() => () => deposit(line, line.chequeIds)),
    )
    expect(twice.map(({ status }) => status).toSorted()).toEqual([201, 409])
    expect([await moved(), await waiting()]).toEqual([[21_550, 5000], [ids[1]]])
    expect(await reread(line, period)).toMatchObject({
      status: 'matched',
      matchedWith: [expect.stringMatching(/^Remise REM/)],
    })

    await unmatch(line)
    await unmatch(line)
    expect([await moved(), await waiting()]).toEqual([[0, 26_550], ids])
    expect((await enter(line, { isOtherMoney: true })).status).toBe(201)
    await treasurer.call('POST /api/deposits', { body: { chequeIds: ids, date: line.date } })
    const slip = await bring(26_550)
    expect([slip.proposal.isSure, slip.chequeIds]).toEqual([true, undefined])
  })

  test('may take part of a line, and keeps its slip once a cheque has bounced', async () => {
    const { period, ids, moved, line: bring } = await yearWith(12_000)
    const line = await bring(20_000)
    expect(line.chequeIds).toEqual([])
    const slip = (await deposit(line, ids)).body
    expect((await deposit(line, ids)).body.code).toBe('cheque_gone')
    await enter(line)
    expect([await moved(), (await reread(line, period)).status]).toEqual([[20_000, 0], 'matched'])

    const params = { id: slip.id, chequeId: ids[0] }
    await treasurer.call('POST /api/deposits/{id}/cheques/{chequeId}/bounce', { params, body: { date: line.date } })
    await unmatch(line)
    expect([await moved(), await waiting()]).toEqual([[0, 0], []])
    expect(await readEntries(treasurer, period)).toHaveLength(3)
  })
})

describe('a payment that was reversed', () => {
  async function paidInvoice(unitPriceCents) {
    const { startDate } = (await readBooks(treasurer)).period
    const day = [addDays(today, -3), startDate].toSorted()[1]
    const invoice = await createInvoice(treasurer, { items: [{ description: 'Stage', quantity: 1, unitPriceCents }] })
    await moveInvoiceOn(day, invoice, 'paid')
    const [
      { issue },
      {
        payments: [payment],
      },
    ] = [await getInvoice(invoice.id), await readDue(treasurer, invoice.id)]
    const line = await importLine(treasurer, [day, unitPriceCents, `VIR FACTURE ${issue.number}`])
    expect(line.proposal).toEqual({ candidateId: payment.id, isSure: true })
    return { invoice, line, entryId: payment.id, isSameDay: day === today }
  }

  test('by mistake gives way to its invoice, even on a stale page', async () => {
    const { invoice, line, entryId } = await paidInvoice(7001)
    await moveInvoice(treasurer, invoice, 'sent')
    const { candidates } = await readBank(treasurer)
    expect(candidates.filter(({ amountCents }) => Math.abs(amountCents) === 7001)).toMatchObject([{ id: invoice.id }])
    expect((await reread(line)).proposal.candidateId).toBe(invoice.id)
    expect((await match(line, [entryId])).body.code).toBe('payment_cancelled')
    await match(line, [invoice.id])
    expect((await getInvoice(invoice.id)).status).toBe('paid')
  })

  test('by a refund is not proposed, and can be chosen, since the bank saw it', async () => {
    const { invoice, line, entryId, isSameDay } = await paidInvoice(7002)
    await moveInvoice(treasurer, invoice, 'cancelled')
    expect((await reread(line)).proposal).toBeUndefined()
    expect((await readBank(treasurer)).candidates.some(({ id }) => id === entryId)).toBe(!isSameDay)
    expect((await match(line, [entryId])).status).toBe(204)
  })

  test("is refused if it is a fee's", async () => {
    const payments = [{ means: 'transfer', amountCents: 7003 }]
    const membership = await enrol(club.admin, { memberId: (await club.person()).memberId, payments })
    const [{ id }] = (await readMembership(club.admin, membership)).payments
    const line = await importLine(treasurer, [today, 7003, 'VIR COTISATION'])
    await club.admin.call('POST /api/membership-payments/{id}/cancel', { params: { id }, body: {} })
    expect((await reread(line)).proposal).toBeUndefined()
    expect((await match(line, [id])).body.code).toBe('payment_cancelled')
  })
})
