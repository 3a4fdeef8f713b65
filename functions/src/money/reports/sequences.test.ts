import fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatEuros, sum } from '#shared/platform/money'
import { addDays } from '#shared/platform/time'
import { pdfText } from '#testing/pdf'
import { testClub } from '#testing/vitest'
import { closePeriod, createEntry, createPeriod, postEntry, readBooks, readEntries } from '../accounting/fixtures'
import { columnTotal, exported, fecBalance, readCsv, readFec } from './fixtures'

const { admin } = await testClub()

const step = fc.record({
  action: fc.constantFrom(
    ...'income expense transfer opening correct delete receivable debt collection repayment reverse'.split(' '),
  ),
  day: fc.nat(364),
  amountCents: fc.oneof(fc.nat(3), fc.nat(99_999_999)),
  means: fc.constantFrom('transfer', 'cheque', 'cash'),
  description: fc.constantFrom('Volants', '=2+3', 'a;b "c" | d', '|', 'Cœur & Żółć'),
  pick: fc.nat(),
})

const SIDES = { income: 'income', receivable: 'income', expense: 'expense', debt: 'expense' }

/** Plays the steps, and adds up on its own what they should come to. */
async function play(period, steps) {
  const [typed, posted] = [[], []]
  for (const { action, day, pick, ...rest } of steps) {
    const facts = { ...rest, date: addDays(period.startDate, day) }
    const source = { type: 'invoice', id: 'inv_1' }
    const index = pick % Math.max(1, typed.length)
    const [entry, earlier] = [typed[index], posted[pick % posted.length]]

    if (action === 'income' || action === 'expense') {
      const { id, version, categoryId } = await createEntry(admin, period, { ...facts, type: action })
      typed.push({ ...facts, id, version, categoryId, type: action })
    } else if (action === 'transfer') {
      await admin.call('POST /api/accounting/internal-transfers', {
        body: { ...facts, accountId: 'cash', toAccountId: 'bank' },
      })
    } else if (action === 'opening') {
      await admin.call('PUT /api/accounting/periods/{id}/opening-balances/{accountId}', {
        params: { id: period.id, accountId: 'bank' },
        body: { amountCents: facts.amountCents - 2 },
      })
    } else if (action === 'correct' && entry) {
      await admin.call('PUT /api/accounting/entries/{id}', { params: entry, body: { ...entry, ...facts } })
      typed[index] = { ...entry, ...facts, version: entry.version + 1 }
    } else if (action === 'delete' && entry) {
      await admin.call('DELETE /api/accounting/entries/{id}', { params: typed.splice(index, 1)[0] })
    } else if (action === 'reverse' && earlier) {
      const id = await postEntry({
        kind: 'reversal',
        entryId: earlier.id,
        date: facts.date,
        description: 'Avoir',
        source,
      })
      posted.push({ id, type: earlier.type, amountCents: -earlier.amountCents })
    } else if (['receivable', 'debt', 'collection', 'repayment'].includes(action)) {
      const type = SIDES[action]
      const details = type && { means: undefined, categoryId: type === 'income' ? 'cat_services' : 'cat_travel' }
      const party = { id: `party${pick % 2}`, name: `Tiers\t${pick % 2}` }
      posted.push({ ...facts, type, id: await postEntry({ ...facts, ...details, kind: action, party, source }) })
    }
  }
  const total = (side) => sum([...typed, ...posted].filter(({ type }) => type === side).map((each) => each.amountCents))
  return { income: total('income'), expense: total('expense') }
}

test('after any sequence, the books balance, and the screen, the CSV, the PDF and the FEC agree to the cent', async () => {
  let left = [0, 0, 0]
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 4, maxLength: 24, size: 'max' }),
    fc.boolean(),
    async (steps, closes) => {
      const period = await createPeriod(admin)
      expect((await readBooks(admin, period)).summary.balances.map(({ openingCents }) => openingCents)).toEqual(left)
      const { income, expense } = await play(period, steps)
      if (closes) await closePeriod(admin, period)

      const { summary } = await readBooks(admin, period)
      left = summary.balances.map(({ closingCents }) => closingCents)
      expect(summary).toMatchObject({ incomeCents: income, expenseCents: expense, resultCents: income - expense })
      expect(sum(summary.months.map((month) => month.incomeCents))).toBe(income)
      expect(sum(summary.categories.map(({ amountCents }) => amountCents))).toBe(income + expense)
      expect(sum(left) + summary.receivableCents - summary.debtCents).toBe(summary.reservesCents + summary.resultCents)

      const csv = readCsv(await exported(admin, period, 'csv'))
      const entries = await readEntries(admin, period)
      expect(csv.filter((row) => !row.Description.startsWith('Report'))).toHaveLength(
        entries.length + entries.filter(({ kind }) => kind === 'transfer').length,
      )
      const balanceOf = ({ name }) => {
        const [received, spent, other] = ['Recette', 'Dépense', 'Autre mouvement'].map((column) =>
          columnTotal(
            csv.filter(({ Compte }) => Compte === name),
            column,
          ),
        )
        return received - spent + other
      }
      expect(summary.balances.map(balanceOf)).toEqual(left)
      expect([columnTotal(csv, 'Recette'), columnTotal(csv, 'Dépense')]).toEqual([income, expense])

      const fec = readFec(await exported(admin, period, 'fec'), period)
      const balances = ['7', '6', '512', '530', '5112', '411', '468'].map((prefix) => fecBalance(fec, prefix))
      expect(balances).toEqual([0 - income, expense, ...left, summary.receivableCents, 0 - summary.debtCents])

      const pdf = await pdfText(await exported(admin, period, 'pdf'))
      const printed = [
        `Total des recettes ${formatEuros(income)}`,
        `Total des dépenses ${formatEuros(expense)}`,
        `Résultat (${income < expense ? 'déficit' : 'excédent'}) ${formatEuros(income - expense)}`,
        ...summary.balances.map(
          (each) => `${each.name} ${formatEuros(each.openingCents)} ${formatEuros(each.closingCents)}`,
        ),
      ]
      for (const words of printed) expect(pdf).toContain(words.replace(/\s/g, ' '))
    },
  )
  await fc.assert(property, { seed: 2026, numRuns: 8, endOnFailure: true })
}, 120_000)
