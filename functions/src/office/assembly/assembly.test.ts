import { expect, test } from 'vitest'
import { getBudget } from '#server/money/accounting/budget'
import { closePeriod, createEntry, createPeriod, postEntry } from '#server/money/accounting/fixtures'
import { storeEnrolled, storeMemberships } from '#server/season/memberships/checklist/fixtures'
import { CATEGORY_IDS } from '#shared/money/accounting/accounting-rules'
import { neckAndNeck } from '#testing/neck-and-neck'
import { pdfPages } from '#testing/pdf'
import { testClub } from '#testing/vitest'
import { seasonOfPeriod } from './headcount'

const club = await testClub()
const { admin } = club
const { fees, equipment, travel } = CATEGORY_IDS

const read = (period) => admin.call('GET /api/assembly', { query: { periodId: period?.id } })
const saveBudget = ({ id }, lines, version = 0) =>
  admin.send('PUT /api/accounting/periods/{id}/budget', {
    params: { id },
    body: { version, lines: lines.map(([categoryId, amountCents]) => ({ categoryId, amountCents })) },
  })

async function report({ id }) {
  const { url } = await admin.call('GET /api/accounting/periods/{id}/assembly-report', { params: { id } })
  return pdfPages(url)
}

test('a club with nothing in it gets one page that says so', async () => {
  const pages = await report((await read()).period)

  expect(pages).toHaveLength(1)
  expect(pages[0]).toMatch(/Comptes provisoires.*Aucune recette.*Ni écriture.*sont à zéro.*Aucune adhésion/)
})

test('the report sets a year against its budget and the year before, balances, and counts the members', async () => {
  const [before, period, after] = [
    await createPeriod(admin, 2006),
    await createPeriod(admin, 2007),
    await createPeriod(admin, 2008),
  ]
  const opening = { params: { id: before.id, accountId: 'bank' }, body: { amountCents: 1000_00 } }
  await admin.call('PUT /api/accounting/periods/{id}/opening-balances/{accountId}', opening)
  await createEntry(admin, before, { amountCents: 500_00 })
  await closePeriod(admin, before)
  await createEntry(admin, period, { amountCents: 1234_50 })
  await createEntry(admin, period, { type: 'expense', amountCents: 30_00, means: 'cash' })
  const owed = { date: period.endDate, description: 'À régler', source: { type: 'claim', id: 'clm_1' } }
  await postEntry({ ...owed, kind: 'debt', categoryId: travel, amountCents: 42_00, party: { id: 'a', name: 'A' } })
  await postEntry({ ...owed, kind: 'receivable', categoryId: fees, amountCents: 100_00, party: { id: 'b', name: 'B' } })
  await saveBudget(period, [
    [fees, 1500_00],
    [equipment, 20_00],
  ])
  await saveBudget(after, [[fees, 1600_00]])

  const person = (birthDate, gender) => ({ firstName: 'A', lastName: 'B', birthDate, gender })
  const paid = { season: 2006, paidCents: 120_00 }
  const [returning] = await storeEnrolled([person('1955-01-01', 'female'), person('1975-01-01', 'male')], paid)
  await storeEnrolled([person('1996-12-31', 'female'), person(), person('1995-01-01', 'male')], {
    ...paid,
    planName: 'Jeunes',
  })
  await storeEnrolled([person('1955-01-01', 'male')], { ...paid, cancelledAt: '2006-10-01' })
  await storeMemberships([returning], { ...paid, season: 2005 })

  const [overview, result, sheet, members, budget, ...more] = await report(period)
  expect(overview).toContain('Résultat +1 262,50 € Précédent : +500,00 € Trésorerie 2 704,50 €')
  expect(result).toContain('Cotisations 1 334,50 € 1 500,00 € -165,50 € 500,00 €')
  expect(result).toContain('Recettes moins dépenses 1 262,50 € 1 480,00 € -217,50 € 500,00 €')
  expect(sheet).toContain('Banque 2 734,50 € 1 500,00 € Reste à encaisser 100,00 € 0,00 € Total 2 834,50 € 1 500,00 €')
  expect(sheet).toContain('Avoir du club à la fin 2 762,50 €')
  expect(sheet).toContain(
    'Réserves 1 500,00 € 1 000,00 € Résultat de la période 1 262,50 € 500,00 € Découvert : Caisse 30,00 € 0,00 € Reste à payer 42,00 € 0,00 € Total 2 834,50 € 1 500,00 €',
  )
  expect(members).toContain('Adhérents 5 Saison précédente : 1 Nouveaux 4 80 % des adhérents Jeunes 2')
  expect(members).toMatch(/Benjamin 1 1 0 2 .*Senior 0 1 0 1 Vétéran 1 0 0 1 Âge inconnu 0 0 1 1 Total 2 2 1 5/)
  expect(members).toContain('Jeunes 3 Loisirs 2')
  expect(budget).toMatch(/Budget prévisionnel : Exercice 2008.*Cotisations 1 334,50 € 1 600,00 €/)
  expect(more).toEqual([])
})

test('a budget names real categories once each, and keeps one that is hidden since', async () => {
  const period = await createPeriod(admin)
  const refusal = async (lines) => (await saveBudget(period, lines)).body.message
  expect(await refusal([['cat_none', 1]])).toBe("Cette catégorie n'existe pas")
  expect(
    await refusal([
      [fees, 1],
      [fees, 2],
    ]),
  ).toBe('« Cotisations » figure deux fois')
  expect(await refusal([[fees, -1]])).toBe('Le montant ne peut pas être négatif')

  await saveBudget(period, [['cat_hall', 700_00]])
  for (const id of ['cat_hall', 'cat_wages'])
    await admin.call('PUT /api/accounting/categories/{id}', {
      params: { id },
      body: { name: id, type: 'expense', archived: true, version: 0 },
    })
  expect((await read(period)).lines.filter(({ archived }) => archived)).toMatchObject([
    { id: 'cat_hall', budgetCents: 700_00 },
  ])
})

test('of two budgets saved at once, one is kept and the other is told', async () => {
  const period = await createPeriod(admin)
  for (const version of [0, 1]) {
    const amounts = [1, 2].map((euros) => euros * 100 + version)
    const answers = await neckAndNeck(
      club,
      20,
      amounts.map((cents) => () => saveBudget(period, [[fees, cents]], version)),
    )

    expect(answers.map(({ status }) => status).toSorted()).toEqual([204, 409])
    const { budgetCents } = (await read(period)).lines.find(({ id }) => id === fees)
    expect(budgetCents).toBe(amounts[answers.findIndex(({ status }) => status === 204)])
  }
})

test.each([
  ['2026-09-01', '2027-08-31', 2026],
  ['2026-07-01', '2027-06-30', 2026],
  ['2026-01-01', '2026-12-31', 2025],
])('a period from %s to %s reports on the members of %i', (startDate, endDate, season) => {
  expect(seasonOfPeriod({ name: '', startDate, endDate })).toBe(season)
})

test('a budget goes with its period', async () => {
  const period = await createPeriod(admin, 2070)
  await saveBudget(period, [[fees, 100_00]])
  await admin.call('DELETE /api/accounting/periods/{id}', { params: period })
  expect(await getBudget(period.id)).toEqual({ cents: {}, version: 0 })
})

test("next season's fees, paid ahead, are no bill to pay", async () => {
  const period = await createPeriod(admin, 2071)
  const party = { id: 'season-2072', name: 'Adhérents' }
  const paid = { date: period.endDate, description: 'Cotisation', source: { type: 'membership', id: '2072/mem_1' } }
  await postEntry({ ...paid, kind: 'collection', means: 'transfer', amountCents: 110_00, party })
  expect((await report(period)).join(' ')).toContain("Reçu d'avance 110,00 €")
})
