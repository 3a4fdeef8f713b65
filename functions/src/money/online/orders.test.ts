import { expect, test } from 'vitest'
import { importer, named } from '#server/season/imports/fixtures'
import { enrol, readMembership, thisSeason } from '#server/season/memberships/fixtures'
import { createPlan } from '#server/site/articles/fixtures'
import { changeSettings } from '#server/site/pages/settings/fixtures'
import { formatDate, parisDate } from '#shared/platform/format'

import { testClub, verifyAfterAll } from '#testing/vitest'

import { payDues, readDue } from '../dues/fixtures'
import { connectClub, fileStray, listedStray, sweepOnline, watchBooks } from './fixtures'

const club = await testClub()
const { admin } = club
const { register } = club.helloAsso
const plan = await createPlan(admin)
await connectClub(admin)

verifyAfterAll(club)

const HEAD =
  'Référence commande;Date de la commande;Statut de la commande;Nom adhérent;Prénom adhérent;Moyen de paiement;Tarif;Montant tarif'
const orderOf = (id) => register.payments.get(id).orderId
function importOrder(id, ...names) {
  const day = formatDate(parisDate(new Date()))
  const rows = names.map((name) => `${orderOf(id)};${day} 00:00;Validé;${name};Carte bancaire;${plan.name};110,00`)
  return importer(club).imported([HEAD, ...rows].join('\n'), { enrol: { bookAs: 'transfer' } })
}
const listed = (id) => listedStray(club, id)
const file = (id, target) => fileStray(club, id, target)

test('an import that follows a filing takes its part from it, and gives it back when it is undone', async () => {
  const [id, books] = [register.payElsewhere('adhesion', 120_00), await watchBooks(club)]
  await file(id, { categoryId: 'cat_gifts' })

  const { id: importId } = await importOrder(id, 'Après;Zoé')
  expect([await books(), (await listed(id)).toFileCents]).toEqual([[120_00, 0, 120_00], 10_00])

  await admin.call('POST /api/imports/{id}/undo', { params: { id: importId } })
  expect([await books(), (await listed(id)).toFileCents]).toEqual([[120_00, 0, 120_00], 120_00])

  await importOrder(id, 'Après;Zoé')
  await file(id, {})
  expect(await books()).toEqual([110_00, 0, 110_00])
})

test('the instalments of an imported order need no filing, and another order of that day is not doubted', async () => {
  const [first, books] = [register.payElsewhere('adhesion', 55_00), await watchBooks(club)]
  await importOrder(first, 'Avant;Léa')
  expect([(await listed(first)).toFileCents, await books()]).toEqual([0, [110_00, 55_00, 55_00]])
  expect((await file(first, { categoryId: 'cat_fees', isAnother: true })).status).toBe(409)

  register.payElsewhere('adhesion', 55_00, orderOf(first))
  expect((await file(register.payElsewhere('don', 5_00), { categoryId: 'cat_gifts' })).body?.code).toBeUndefined()
  expect(await books()).toEqual([115_00, 0, 115_00])
})

test.each(['Before', 'After'])('the treasurer hears once of an instalment refused %s its import', async (when) => {
  const to = `tresor-${when.toLowerCase()}@example.org`
  await changeSettings(admin, { treasurerEmail: to })
  const told = async () => (await club.mailsTo(to)).filter(({ subject }) => subject.includes('Échéance manquante'))
  const [first, books] = [register.payElsewhere('adhesion', 55_00), await watchBooks(club)]
  const second = register.payElsewhere('adhesion', 55_00, orderOf(first))
  register.set(second, 'Pending')
  await sweepOnline(club)
  const steps = [() => register.set(second, 'Refused'), () => importOrder(first, `${when};Eva`)]
  const heard = []

  for (const step of [...(when === 'Before' ? steps : steps.toReversed()), () => register.set(second, 'Canceled')]) {
    await step()
    await sweepOnline(club)
    heard.push((await told()).length)
  }

  expect(heard).toEqual([0, 1, 1])
  expect((await told())[0].body.text).toContain('55,00')

  // The correction that the mail asks for.
  const [{ id: memberId }] = await named(when)
  const { dueId, payments } = await readMembership(admin, { season: thisSeason(), memberId })
  await admin.call('POST /api/dues/payments/{id}/cancel', { params: { id: payments[0].id } })
  await payDues(admin, [dueId], { means: 'card', amountCents: 55_00 })
  expect([await books(), (await readDue(admin, dueId)).dueCents]).toEqual([[110_00, 0, 55_00], 55_00])
})

test('an instalment that was refused before any sweep is found once its order is imported', async () => {
  await changeSettings(admin, { treasurerEmail: 'tresor-tard@example.org' })
  const first = register.payElsewhere('adhesion', 55_00)
  const second = register.payElsewhere('adhesion', 55_00, orderOf(first))
  register.set(second, 'Refused')
  expect(await listed(second)).toBeUndefined()

  await importOrder(first, 'Tard;Eva')
  await sweepOnline(club)
  await sweepOnline(club)

  const subjects = (await club.mailsTo('tresor-tard@example.org')).map(({ subject }) => subject)
  expect(subjects.filter((subject) => subject.includes('Échéance manquante'))).toHaveLength(1)
})

test("an order that was filed on one child's fee pays the sibling whom the import adds", async () => {
  const { memberId } = await club.person({ firstName: 'Ana', lastName: 'Fratrie' })
  const { dueId } = await readMembership(admin, await enrol(admin, { people: [{ planId: plan.id, memberId }] }))
  const [id, books] = [register.payElsewhere('adhesion', 220_00), await watchBooks(club)]
  await file(id, { dueId })

  await importOrder(id, 'Fratrie;Ana', 'Fratrie;Tom')

  expect([await books(), (await readDue(admin, dueId)).dueCents]).toEqual([[110_00, 0, 220_00], 0])
})

test.each([
  ['HelloAsso', 110_00, [10_00, 0, 10_00]],
  ['Banque', 0, [10_00, -110_00, 120_00]],
])('an imported fee that is refunded leaves the gift that came with it (%s)', async (name, cents, expected) => {
  const [id, books] = [register.payElsewhere('adhesion', 120_00), await watchBooks(club)]
  await importOrder(id, `${name};Eva`)
  await file(id, { categoryId: 'cat_gifts' })
  register.refund(id, cents)
  await sweepOnline(club)

  const [{ id: memberId }] = await named(name)
  const due = await readDue(admin, (await readMembership(admin, { season: thisSeason(), memberId })).dueId)
  const body = { amountCents: 110_00, means: 'transfer', reason: 'Départ', version: due.version }
  await admin.call('POST /api/dues/{id}/refunds', { params: { id: due.id }, body })

  expect(await books()).toEqual(expected)
})
