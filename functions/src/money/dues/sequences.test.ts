import { expect, test } from 'vitest'
import { scanTable } from '#platform/whole-table'
import { enrol, newcomer, pathOf, readMembership } from '#server/season/memberships/fixtures'
import { createPlan } from '#server/site/articles/fixtures'
import { changeSettings } from '#server/site/pages/settings/fixtures'
import { parisDate } from '#shared/platform/format'
import { sum } from '#shared/platform/money'
import { DEPTH, seeded } from '#testing/random'
import { testClub } from '#testing/vitest'
import { checkTable } from '../../../../infra/cli/verify/club'
import { readBooks, refile } from '../accounting/fixtures'
import { bankCheques } from '../bank/cheques/fixtures'
import { importLine } from '../bank/fixtures'
import { createInvoice, moveInvoice } from '../invoices/fixtures'
import { buy, createProduct, setStatus } from '../shop/fixtures'
import { payDues, readDue } from './fixtures'

const club = await testClub()
const { admin } = club
const today = parisDate(new Date())
await changeSettings(admin, { shopOpen: true })
const plans = [await createPlan(admin, { priceCents: 150_00 }), await createPlan(admin, { priceCents: 210_00 })]
const product = await createProduct(admin, { stock: { unique: 10_000 } })

// The model shares no code with the product. A thing has a price, and the club may take some off or give some up.
const [things, payments, lines] = [[], [], []]
const add = (thing) => things.push({ off: 0, lost: 0, ...thing })
const on = (thing, state) => sum(payments.filter((each) => each.state === state).map(({ to }) => to.get(thing) ?? 0))
const paid = (thing) => on(thing, 'received')
const owed = (thing) => thing.price - thing.off - thing.lost - paid(thing)
const isReserved = (thing) => thing.kind === 'order' && !thing.isDelivered && paid(thing) === 0
const income = (thing) => (isReserved(thing) ? 0 : thing.price - thing.off - thing.lost)
const amountOf = ({ to }) => sum([...to.values()])
const isCheque = (payment) => payment.means === 'cheque' && amountOf(payment) > 0 && payment.state === 'received'
const isGivenBack = (payment) =>
  amountOf(payment) > 0 && [...payment.to].some(([thing, cents]) => paid(thing) + on(thing, 'bounced') < cents)

function undo(payment, state) {
  for (const [thing, cents] of payment.to) {
    if (thing.kept?.includes(payment) && state === 'cancelled') thing.lost += Math.max(0, Math.min(cents, paid(thing)))
    thing.off = Math.max(0, thing.off - (payment.off ?? 0))
  }
  payment.state = state
}

/** Notes the payment that the product has just recorded. How it shares one out is its own affair, within what is owed. */
async function noted(chosen, cents, more) {
  const dues = await Promise.all(chosen.map(({ id }) => readDue(admin, id)))
  const { id } = dues.flatMap((due) => due.payments).find((each) => !payments.some((known) => known.id === each.id))
  const shares = dues.map((due) => due.payments.find((each) => each.id === id)?.shareCents ?? 0)
  expect(sum(shares)).toBe(cents)
  if (cents > 0) expect(shares.filter((share, index) => share < 0 || share > owed(chosen[index]))).toEqual([])
  const payment = {
    id,
    state: 'received',
    to: new Map(chosen.flatMap((thing, index) => (shares[index] ? [[thing, shares[index]]] : []))),
    ...more,
  }
  payments.push(payment)
  return payment
}

const random = seeded('dues')
const one = (values) => random.shuffle(values)[0]
const upTo = (cents) => one([cents, cents, Math.ceil(cents / 2), Math.ceil(cents / 3)])
const ok = async (asked) => expect((await asked).body?.message).toBeUndefined()
const versionOf = async ({ id }) => (await readDue(admin, id)).version
const fees = () => things.filter(({ membership, isErased }) => membership && !isErased)
const live = (kind) => things.filter((thing) => thing.kind === kind && !thing.isCancelled && !thing.isErased)
const amend = async (key, { membership }, body) =>
  ok(
    admin.send(key, {
      params: pathOf(membership),
      body: { ...body, version: (await readMembership(admin, membership)).version },
    }),
  )

/** What each step can be played on, and the step. */
const STEPS = {
  enrol: [
    () => plans,
    async (plan) => {
      const membership = await enrol(admin, { people: [{ newcomer: newcomer(), planId: plan.id }] })
      add({
        kind: 'fee',
        id: (await readMembership(admin, membership)).dueId,
        membership,
        price: plan.priceCents,
        category: 'cat_fees',
      })
    },
  ],
  order: [
    () => [1, 2],
    async (count) =>
      add({
        kind: 'order',
        id: (await buy(admin, product, count)).body.id,
        price: 1990 * count,
        category: 'cat_shop_sales',
      }),
  ],
  invoice: [
    () => [1],
    async () =>
      add({
        kind: 'invoice',
        id: (await moveInvoice(admin, await createInvoice(admin), 'sent')).id,
        price: 5970,
        category: 'cat_services',
      }),
  ],
  pay: [
    () => things.filter((thing) => owed(thing) > 0),
    async (first) => {
      const other = random.chance(0.3) && one(things.filter((thing) => thing !== first && owed(thing) > 0))
      const chosen = other ? [first, other] : [first]
      const [amountCents, means] = [upTo(sum(chosen.map(owed))), one(['cheque', 'cheque', 'cash', 'transfer'])]
      await ok(
        payDues(
          admin,
          chosen.map(({ id }) => id),
          { means, amountCents },
        ),
      )
      await noted(chosen, amountCents, { means })
    },
  ],
  refund: [
    () => things.filter((thing) => (thing.kind === 'invoice' ? owed(thing) < 0 : paid(thing) > 0)),
    async (thing) => {
      const amountCents = upTo(thing.kind === 'invoice' ? -owed(thing) : paid(thing))
      const body = { amountCents, means: 'transfer', reason: 'Geste', version: await versionOf(thing) }
      await ok(admin.send('POST /api/dues/{id}/refunds', { params: thing, body }))
      const isDeposit = thing.kind === 'order' && !thing.isDelivered
      const off = isDeposit ? 0 : Math.max(0, amountCents - Math.max(0, -owed(thing) - Math.min(0, thing.lost)))
      await noted([thing], -amountCents, { off })
      thing.off += off
    },
  ],
  changePlan: [
    () => live('fee'),
    async (fee) => {
      const plan = plans.find(({ priceCents }) => priceCents !== fee.price)
      await amend('PUT /api/memberships/{season}/{memberId}', fee, { planId: plan.id })
      fee.off = Math.max(0, fee.off - Math.max(0, fee.price - plan.priceCents))
      fee.price = plan.priceCents
    },
  ],
  bank: [
    () => payments.filter((each) => isCheque(each) && !each.slip),
    async (cheque) => (cheque.slip = await bankCheques(admin, [cheque])),
  ],
  bounce: [
    () => payments.filter((each) => isCheque(each) && ![...each.to.keys()].some(({ isErased }) => isErased)),
    async (cheque) => {
      cheque.slip ??= await bankCheques(admin, [cheque])
      const params = { id: cheque.slip.id, chequeId: cheque.id }
      await ok(admin.send('POST /api/deposits/{id}/cheques/{chequeId}/bounce', { params, body: {} }))
      undo(cheque, 'bounced')
    },
  ],
  cancelPayment: [
    () => payments.filter(({ state, to }) => state === 'received' && ![...to.keys()].some(({ isErased }) => isErased)),
    async (payment) => {
      const refusal =
        (isGivenBack(payment) && 'payment_refunded') ||
        (payment.line && 'entry_matched') ||
        (payment.slip && 'cheque_banked')
      const { body } = await admin.send('POST /api/dues/payments/{id}/cancel', { params: { id: payment.id } })
      expect(body?.code).toBe(refusal || undefined)
      if (!refusal) undo(payment, 'cancelled')
    },
  ],
  leave: [
    () => live('fee'),
    async (fee) => {
      await amend('POST /api/memberships/{season}/{memberId}/cancel', fee)
      Object.assign(fee, { isCancelled: true, kept: [...payments], lost: fee.lost + Math.max(0, owed(fee)) })
    },
  ],
  cancelSale: [
    () => [...live('invoice'), ...live('order').filter((order) => !order.isDelivered || owed(order) > 0)],
    async (sale) => {
      if (sale.kind === 'order') await ok(setStatus(admin, sale, 'cancelled', { refundBy: 'cash' }))
      else await moveInvoice(admin, sale, 'cancelled')
      if (paid(sale) > 0) await noted([sale], -paid(sale))
      Object.assign(sale, { isCancelled: true, price: 0, off: 0, lost: 0 })
    },
  ],
  deliver: [
    () => live('order').filter((order) => !order.isDelivered && owed(order) <= 0),
    async (order) => {
      await ok(setStatus(admin, order, 'delivered'))
      order.isDelivered = true
    },
  ],
  writeOff: [
    () =>
      things.filter(
        (thing) => owed(thing) !== 0 && !isReserved(thing) && (thing.kind !== 'invoice' || paid(thing) !== 0),
      ),
    async (thing) => {
      await ok(admin.send('PUT /api/dues/{id}/write-off', { params: thing, body: { version: await versionOf(thing) } }))
      thing.lost += owed(thing)
    },
  ],
  reclaim: [
    () => things.filter(({ lost, isErased }) => lost !== 0 && !isErased),
    async (thing) => {
      await ok(admin.send('DELETE /api/dues/{id}/write-off', { params: thing }))
      thing.lost = 0
    },
  ],
  merge: [
    () => (live('fee').length > 1 ? [random.shuffle(live('fee'))] : []),
    async ([kept, duplicate]) => {
      const { season, memberId } = kept.membership
      const differ = kept.price !== duplicate.price || income(kept) !== income(duplicate)
      const keep = differ ? one(['kept', 'duplicate']) : paid(duplicate) > paid(kept) ? 'duplicate' : 'kept'
      const body = { duplicateId: duplicate.membership.memberId, fees: [{ season, keep }] }
      await ok(admin.send('POST /api/members/{id}/merge', { params: { id: memberId }, body }))
      await club.stream.idle()
      const [stays, goes] = keep === 'kept' ? [kept, duplicate] : [duplicate, kept]
      for (const payment of payments.filter(({ to }) => to.has(goes))) {
        payment.to.set(stays, payment.to.get(goes) + (payment.to.get(stays) ?? 0)).delete(goes)
        payment.off = 0
      }
      stays.membership = kept.membership
      things.splice(things.indexOf(goes), 1)
    },
  ],
  erase: [
    fees,
    async (fee) => {
      const erase = (debt) =>
        admin.send('DELETE /api/members/{id}', { params: { id: fee.membership.memberId }, query: { debt } })
      expect((await erase()).body?.code).toBe(owed(fee) !== 0 ? 'has_debt' : undefined)
      const debt = one(['keep', 'write-off'])
      await ok(erase(debt))
      await club.stream.idle()
      Object.assign(fee, { isErased: true, lost: fee.lost + (debt === 'keep' ? 0 : owed(fee)) })
    },
  ],
  refile: [
    () => things.filter((thing) => income(thing) !== 0),
    async (thing) => {
      const charges = (await scanTable()).filter(({ entity, dueId }) => entity === 'entry' && dueId === thing.id)
      thing.category = one(['cat_bar', 'cat_sponsors'])
      await ok(refile(admin, one(charges.toSorted((a, b) => a.id.localeCompare(b.id))), { categoryId: thing.category }))
    },
  ],
  match: [
    () => things.filter((thing) => owed(thing) > 0),
    async (thing) => {
      const cents = upTo(owed(thing))
      const line = await importLine(admin, [today, cents, `VIR PAYEUR${'X'.repeat(lines.push(0))}`])
      await ok(
        admin.send('PUT /api/bank/lines/{id}/match', { params: line, body: { ids: [thing.id], isPartial: true } }),
      )
      await noted([thing], cents, { line })
    },
  ],
  unmatch: [
    () => payments.filter(({ line, to }) => line && ![...to.keys()].some(({ isErased }) => isErased)),
    async (payment) => {
      await ok(admin.send('DELETE /api/bank/lines/{id}/match', { params: payment.line }))
      payment.line = undefined
      if (!isGivenBack(payment)) undo(payment, 'cancelled')
    },
  ],
}

const nonZero = (pairs) => Object.fromEntries(pairs.filter(([, cents]) => cents !== 0))

async function compare(played) {
  const [{ items }, { summary }] = await Promise.all([admin.call('GET /api/dues', { query: {} }), readBooks(admin)])
  const categories = [...new Set(things.map(({ category }) => category))]
  expect(
    {
      owed: nonZero(items.map(({ id, dueCents }) => [id, dueCents])),
      account411: summary.receivableCents,
      categories: nonZero(summary.categories.map(({ id, amountCents }) => [id, amountCents])),
      money: sum(summary.balances.map(({ closingCents }) => closingCents)),
      impossible: items.filter(
        (due) => due.waivedCents < 0 || due.waivedCents > due.amountCents || due.writtenOffCents * due.dueCents < 0,
      ),
      findings: checkTable(await scanTable(), new Set(), new Date()).filter(({ check }) => check !== 'files'),
    },
    played.slice(-8).join(', '),
  ).toEqual({
    owed: nonZero(things.map((thing) => [thing.id, owed(thing)])),
    account411: sum(things.filter((thing) => !isReserved(thing)).map(owed)),
    categories: nonZero(
      categories.map((id) => [id, sum(things.filter(({ category }) => category === id).map(income))]),
    ),
    money: sum(things.map(paid)),
    impossible: [],
    findings: [],
  })
}

test(
  'in any order, what is owed equals account 411, and each category its documents',
  { timeout: 240_000 * DEPTH },
  async () => {
    // Few things and many steps on each, so that corrections pile up.
    const names = Object.keys(STEPS).flatMap((name) =>
      Array({ pay: 5, refund: 2, bounce: 2, cancelPayment: 2, enrol: 2 }[name] ?? 1).fill(name),
    )
    const played = []
    for (let round = 0; round < 6 * DEPTH; round++)
      for (const name of random.shuffle(names)) {
        const [among, play] = STEPS[name]
        const chosen = one(among())
        if (!chosen) continue
        played.push(name)
        await play(chosen)
        // What was given up is never money to give back.
        for (const thing of things.filter((each) => each.lost * owed(each) < 0))
          thing.lost = Math.abs(thing.lost) > Math.abs(owed(thing)) ? thing.lost + owed(thing) : 0
        await compare(played)
      }
    expect(new Set(played)).toEqual(new Set(names))
  },
)
