import { describe, expect, test } from 'vitest'
import { dynamoError } from '#local/stand-ins/dynamo-engine'
import { xlsx } from '#platform/sheets/fixtures'
import { createPlan } from '#server/site/articles/fixtures'
import { formatDate, parisDate } from '#shared/platform/format'
import { testClub } from '#testing/vitest'
import { volantOnStack } from '#testing/volant'
import { pathOf, readMembership, thisSeason } from '../memberships/fixtures'
import { importer, named } from './fixtures'
import { holdings } from './holdings'
import { everyEnrolled } from './store'

const club = await testClub()
const { admin } = club
const { source, preview, latest, imported } = importer(club)

await createPlan(admin, { name: 'Jeunes', priceCents: 9500 })
const adults = await createPlan(admin, { name: 'Adultes', priceCents: 12_000 })
const today = formatDate(parisDate(new Date()))

const memberships = async (name) =>
  (await admin.call('GET /api/memberships')).items.filter(({ lastName }) => lastName === name)
/** First name, plan, paid, of which outside the books, and due. */
const fees = async (name) =>
  (await memberships(name))
    .filter(({ cancelledAt }) => !cancelledAt)
    .map((each) => [each.firstName, each.planName, each.paidCents, each.paidBeforeCents, each.dueCents].join(' '))
const undo = async ({ id }) => {
  await admin.call('POST /api/imports/{id}/undo', { params: { id } })
  return (await latest()).enrolled.undone
}
const sheet = (name, ...rows) => ['Nom;Prénom;Forfait;Montant payé', ...rows.map((row) => `${name};${row}`)].join('\n')

describe('enrolling from a file', () => {
  test('previews the money, matches plans by name or price, and twice pays nothing more', async () => {
    const file = sheet(
      'Feuille',
      'Zoé;JEUNE;95,00 €',
      'Léa;Jeune;40',
      'Max;Loisir;120',
      'Eva;Adulte;oui',
      'Ugo;Adulte;',
      'Ida;Stage;30',
    )
    const { enrolment, items, fingerprint } = await preview(file, { enrol: {} })
    expect(enrolment).toMatchObject({
      count: 5,
      leftCount: 1,
      feeCents: 55_000,
      paidBeforeCents: 37_500,
      bookedCents: 0,
    })
    expect(items[5].warnings).toEqual(["Pas d'adhésion : aucun forfait n'est choisi pour « Stage »"])

    expect((await imported(file, { enrol: {}, fingerprint })).enrolled).toMatchObject({ count: 5, paidCents: 37_500 })
    const made = [
      'Zoé Jeunes 9500 9500 0',
      'Léa Jeunes 4000 4000 5500',
      'Max Adultes 12000 12000 0',
      'Eva Adultes 12000 12000 0',
      'Ugo Adultes 0 0 12000',
    ]
    expect(await fees('Feuille')).toEqual(made)
    expect((await named('Feuille'))[0].lastSeason).toBe(thisSeason())

    const later = file.replace(';40', ';95')
    const again = { enrol: { bookAs: 'cash', plans: [{ label: 'Stage', planId: adults.id }] } }
    expect((await preview(later, again)).items[1].warnings).toEqual([expect.stringContaining('Déjà adhérent')])
    expect((await imported(later, again)).counts).toMatchObject({ updated: 1, unchanged: 5 })
    expect(await fees('Feuille')).toEqual([...made, 'Ida Adultes 3000 0 9000'])
  })

  test("books HelloAsso's orders with their promotional codes, but no refund, nor money older than the books", async () => {
    const file = [
      'Date de la commande;Statut de la commande;Nom adhérent;Prénom adhérent;Moyen de paiement;Tarif;Montant tarif;Montant code promo',
      `${today} 00:00;Validé;Asso;Zoé;Carte bancaire;Jeune;95,00;10,00`,
      `${today} 00:00;Validé;Asso;Léa;Chèque;Jeune;85,00;10,00`,
      `01/01/2020 10:00;Validé;Asso;Max;Carte bancaire;Adulte;120,00;`,
      `${today} 00:00;Remboursé;Asso;Eva;Carte bancaire;Adulte;120,00;`,
      `${today} 00:00;Partiellement remboursé;Asso;Ugo;Carte bancaire;Adulte;120,00;`,
    ].join('\n')
    const enrol = { bookAs: 'transfer' }
    expect((await preview(file, { enrol })).enrolment).toMatchObject({
      bookedCents: 17_000,
      paidBeforeCents: 12_000,
      leftCount: 1,
    })
    await imported(file, { enrol })
    expect(await fees('Asso')).toEqual(['Zoé Jeunes 8500 0 0', 'Léa Jeunes 8500 0 0', 'Max Adultes 12000 12000 0'])
    const details = await Promise.all((await memberships('Asso')).map((each) => readMembership(admin, each)))
    expect(details.map(({ payments }) => payments.map(({ means }) => means))).toEqual([['card'], ['cheque'], []])
  })

  test("takes what Poona says was received, for the file's season alone", async () => {
    const [now, before] = [0, 1].map((back) => `${thisSeason() - back}-${thisSeason() - back + 1}`)
    const file = [
      'Saison;Nom;Prénom;Licence;Tarif;Etat de dossier;Montant;Montant reçu;Payé',
      `${now};Poona;Zoé;00007001;Jeunes;Dossier finalisé;95.00;50.00;Non`,
      `${now};Poona;Max;00007002;Adultes;Dossier annulé;120.00;0.00;Non`,
      `${before};Poona;Eva;00007003;Adultes;Dossier finalisé;120.00;120.00;Oui`,
    ].join('\n')
    await imported(file, { enrol: {} })
    expect(await fees('Poona')).toEqual(['Zoé Jeunes 5000 5000 4500'])
  })

  test('an amount merged over a family counts once', async () => {
    const rows = [
      ['Nom', 'Prénom', 'Forfait', 'Payé'],
      ['Fratrie', 'Zoé', 'Jeunes', '150'],
      ['', 'Max', 'Jeunes'],
    ]
    await imported(xlsx([{ rows, merges: ['A2:A3', 'D2:D3'] }]), { enrol: {} })
    expect(await fees('Fratrie')).toEqual(['Zoé Jeunes 9500 9500 0', 'Max Jeunes 5500 5500 4000'])
  })

  test.each([
    ['96', 'dépassent sa cotisation'],
    ['-95', 'est négatif'],
    ['1.234', "n'est pas un montant"],
    ['2 chèques', "n'est pas un montant"],
  ])('an amount paid of %s enrols nobody, and says why', async (paid, cause) => {
    const { items, enrolment } = await preview(sheet('Doute', `Zoé;Jeunes;${paid}`), { enrol: {} })
    expect([enrolment.count, items[0].warnings]).toEqual([0, [expect.stringContaining(cause)]])
  })

  test.each([
    ['Payé', '1', 9500, 9500],
    ['Payé', '0', 9500, 0],
    ['Payé;Reste à payer', '80;0', 8000, 8000],
    ['Payé;Reste à payer', '40;55', 9500, 4000],
    ['Payé;Reste à payer', 'Oui;20', 9500, 7500],
    ['Prix;Payé;Reste à payer', '95;Non;20', 9500, 7500],
  ])('under %s, %s is a fee of %i cents with %i paid', async (header, cells, feeCents, paidCents) => {
    const { items } = await preview(`Nom;Prénom;Forfait;${header}\nReste;Zoé;Jeunes;${cells}`, { enrol: {} })
    expect(items[0].fee).toMatchObject({ feeCents, paidCents })
  })

  test('a price, a payment and a remainder that disagree enrol nobody', async () => {
    const { items } = await preview('Nom;Prénom;Forfait;Prix;Payé;Reste\nReste;Zoé;Jeunes;95;80;0', { enrol: {} })
    expect(items[0].warnings).toEqual([expect.stringContaining("ne s'accorde pas")])
  })

  test('books nothing on dates whose month comes first', async () => {
    const rows = ['9/14/2025', '9/25/2025', '9/3/2025'].map((day, n) => `Date;Zoé ${n};Jeunes;95;${day}`)
    const { items } = await preview(['Nom;Prénom;Forfait;Payé;Payé le', ...rows].join('\n'), {
      enrol: { bookAs: 'cash' },
    })
    expect(items[2].warnings).toEqual([expect.stringContaining('le mois vient en premier')])
  })

  test('is refused once a price has changed since the preview', async () => {
    const plan = await createPlan(admin, { name: 'Mouvant', priceCents: 5000 })
    const file = sheet('Périmé', 'Zoé;Mouvant;50')
    const { fingerprint } = await preview(file, { enrol: {} })
    await admin.call('PUT /api/plans/{id}', { params: { id: plan.id }, body: { ...plan, priceCents: 6000 } })
    expect((await admin.send('POST /api/imports', await source(file, { enrol: {}, fingerprint }))).body.code).toBe(
      'stale_preview',
    )
  })

  test('resumes after a failure, in two runs at once, and pays each row once', async () => {
    let left = 1
    club.dynamo.faults.before = (operation, input) => {
      const enrols = operation === 'TransactWriteItems' && JSON.stringify(input).includes('import-enrolment')
      if (enrols && left-- <= 0) throw dynamoError('ValidationException', 'Injected')
    }
    const { id, status } = await imported(sheet('Coupure', 'A;Jeunes;10', 'B;Jeunes;20', 'C;Jeunes;30'), {
      enrol: { bookAs: 'cash' },
    })
    expect([status, (await fees('Coupure')).length]).toEqual(['running', 1])
    club.clearFaults()
    await Promise.all([1, 2].map(() => admin.call('POST /api/imports/{id}/resume', { params: { id } })))
    expect((await latest()).enrolled).toMatchObject({ count: 3, paidCents: 6000, missedLines: [] })
    expect(await fees('Coupure')).toEqual(['A Jeunes 1000 0 8500', 'B Jeunes 2000 0 7500', 'C Jeunes 3000 0 6500'])
  })
})

describe('undoing', () => {
  test.each([undefined, 'cheque'])(
    'with payments booked as %s leaves nothing paid, keeps what has changed, and allows another import',
    async (bookAs) => {
      const name = `Erreur ${bookAs}`
      const file = sheet(name, 'Zoé;Jeunes;95', 'Léa;Jeunes;40', 'Max;Jeunes;40')
      const job = await imported(file, { enrol: { bookAs } })
      const max = (await memberships(name))[2]
      const payments = [{ means: 'cash', amountCents: 500 }]
      await admin.call('POST /api/membership-payments', {
        body: { season: thisSeason(), memberIds: [max.memberId], payments },
      })

      const secretary = await club.person({ roles: ['secretary'] })
      expect((await secretary.send('POST /api/imports/{id}/undo', { params: { id: job.id } })).status).toBe(403)
      for (const each of [job, job]) expect(await undo(each)).toEqual({ count: 2, keptCount: 1 })
      const cancelled = { cancelledAt: expect.any(String), paidCents: 0, dueCents: 0 }
      expect(await memberships(name)).toMatchObject([cancelled, cancelled, { paidCents: 4500 }])
      expect((await named(name)).map(({ lastSeason }) => lastSeason)).toEqual([undefined, undefined, thisSeason()])

      await imported(file, { enrol: { bookAs: 'cash' } })
      expect((await fees(name)).slice(0, 2)).toEqual(['Zoé Jeunes 9500 0 0', 'Léa Jeunes 4000 0 5500'])
    },
  )

  test('works again on a second import that books nothing', async () => {
    const file = sheet('Bis', 'Zoé;Jeunes;95')
    for (const bookAs of ['cash', undefined, 'cash'])
      expect(await undo(await imported(file, { enrol: { bookAs } }))).toEqual({ count: 1, keptCount: 0 })
  })

  test('keeps no trace of a member who is erased, and still undoes the others', async () => {
    const job = await imported(sheet('Oubli', 'Zoé;Jeunes;95', 'Max;Jeunes;95'), { enrol: {} })
    const [{ id }] = await named('Oubli')
    await holdings.erase({ memberId: id })
    expect(JSON.stringify(await everyEnrolled())).not.toContain(id)
    expect(await undo(job)).toEqual({ count: 1, keptCount: 1 })
  })

  test('whoever has left and was refunded is not enrolled again by the old file', async () => {
    const file = sheet('Parti', 'Zoé;Jeunes;95')
    await imported(file, { enrol: { bookAs: 'cash' } })
    const [membership] = await memberships('Parti')
    const refund = { amountCents: 9500, means: 'cash', reason: 'Déménagement' }
    const body = { refund, version: membership.version }
    await admin.call('POST /api/memberships/{season}/{memberId}/cancel', { params: pathOf(membership), body })
    expect((await imported(file, { enrol: { bookAs: 'cash' } })).total).toBe(0)
  })
})

test('the books and the memberships still agree', async () => {
  const { code, stdout } = await volantOnStack(['verify'])
  expect(code, stdout).toBe(0)
})
