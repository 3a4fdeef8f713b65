import { describe, expect, test } from 'vitest'
import { xlsx } from '#platform/sheets/fixtures'
import { matchColumns } from './columns'
import { readMembersFile } from './read'

const read = (file, choices = {}) => readMembersFile(Buffer.from(file), choices, new Date('2026-10-01T10:00:00Z'))
const entries = async (file, choices) => (await read(file, choices)).entries
const first = async (file) => (await entries(file))[0]
/** A `?` marks a split that is only proposed. */
const names = async (file, choices) =>
  (await entries(file, choices)).map(({ cells, person }) => `${cells.firstName}|${cells.lastName}${person ? '' : '?'}`)

describe('one name column', () => {
  test.each([
    ['de LA RAQUETTE Inès', 'Inès|de LA RAQUETTE'],
    ['Inès de La RAQUETTE', 'Inès|de La RAQUETTE'],
    ['LOB Anne C.', 'Anne C.|LOB'],
    ['J.-P. LOB', 'J.-P.|LOB'],
    ['JP LOB', 'LOB|JP?'],
    ['Mme SMASH Eva', 'Eva|SMASH'],
    ['M. Jean Marie LE FILET', 'Jean Marie|LE FILET'],
    ["Dr Zoé d'AMORTI", "Zoé|d'AMORTI"],
    ['McLOB Ian', 'Ian|McLOB'],
    ['Ben SMASH', 'Ben|SMASH'],
    ['Piet van der LOB', 'Piet|van der LOB'],
    ['LOB née SMASH Eva', 'Eva|LOB née SMASH'],
    ['FILET Jean de Dieu', 'Jean de Dieu|FILET'],
    ['Filet, Max', 'Max|Filet'],
    ['Le Filet Yann', 'Yann|Le Filet'],
    ['DE LA RAQUETTE INÈS', 'INÈS|DE LA RAQUETTE'],
    ['Lob Anne C.', 'Anne C.|Lob'],
    ['Yann Le Filet', 'Le Filet|Yann?'],
    ['Anne C. Lob', 'Lob|Anne C.?'],
    ['Lob Smash Eva', 'Eva|Lob Smash?'],
    ['LOB Anne et Marc', 'Anne et Marc|LOB?'],
    ['LOB Mme Eva', 'Mme Eva|LOB?'],
    ['Anne LOB C.', 'LOB C.|Anne?'],
    ['M. LOB', 'undefined|LOB?'],
  ])('%s gives %s', async (name, split) => {
    expect(await names(`Nom Prénom;Ville\n${name};Ici`)).toEqual([split])
  })

  test('a title gives the gender', async () => {
    expect((await first('Nom;Prénom\nMme Smash;Eva')).person).toMatchObject({ lastName: 'Smash', gender: 'female' })
  })

  test.each(['Nom complet', 'Nom & prénom', 'Nom et prénom', 'Nom', 'Adhérent'])(
    'under « %s », the order is asked, and a row can be mended',
    async (header) => {
      const file = `${header};Ville\nZoé Plumet;Ici\nJean Marie Filet;Ici`
      expect(await names(file)).toEqual(['Plumet|Zoé?', 'Filet|Jean Marie?'])
      const nameOrder = 'first-last'
      expect(await names(file, { nameOrder })).toEqual(['Zoé|Plumet', 'Jean|Marie Filet?'])
      const mends = [{ line: 3, cells: { firstName: 'Jean Marie', lastName: 'Filet' } }]
      expect(await names(file, { nameOrder, mends })).toEqual(['Zoé|Plumet', 'Jean Marie|Filet'])
    },
  )

  test('capitals elsewhere give the order, or cast doubt on the header', async () => {
    const rows = 'Eva SMASH\nAnne LOB\nZoé Plumet'
    expect((await names(`Identité\n${rows}`))[2]).toBe('Zoé|Plumet')
    expect((await names(`Nom Prénom\n${rows}`))[2]).toBe('Plumet|Zoé?')
  })
})

test.each([
  ['7700;Belgique', '7700', 'Belgique'],
  ['1227;CH', '1227', 'Suisse'],
  ['L-4010;', 'L-4010', 'Luxembourg'],
  ['SW1A 1AA;Royaume-Uni', 'SW1A 1AA', 'Royaume-Uni'],
  ['6000;FRANCE', '06000', 'FRANCE'],
  ['6000;', '06000', undefined],
  ['F-67999;', '67999', 'France'],
  ['CH1227;', 'CH1227', 'Suisse'],
  ['4051;;Bâle (Suisse)', '4051', 'Suisse'],
  ['1012 AB;', '1012 AB', undefined],
  ['679;', undefined, undefined],
])('the postcode and country %s give %s', async (cells, postalCode, country) => {
  expect((await first(`Nom;Prénom;CP;Pays;Ville\nCœur;Zoé;${cells}`)).person).toMatchObject({ postalCode, country })
})

describe('phones', () => {
  const [A, B] = ['06 39 98 00 01', '06 39 98 00 02']
  test.each([
    ...[' / ', '/', ' ', ' - ', '-', ', ', ' ou ', '\n'].map((between) => [A + between + B, A, [{ phone: B }]]),
    [`${A} (mère)`, A, [{ name: 'mère', phone: A }]],
    [
      `Maman : ${A} Papa : ${B}`,
      A,
      [
        { name: 'Maman', phone: A },
        { name: 'Papa', phone: B },
      ],
    ],
    [`${A} (poste 12)`, A, []],
    [`${A} après 18h30`, A, []],
    ['+32 470 00 00 01 / 0639980002 (travail)', '+32 470 00 00 01', [{ name: 'travail', phone: '0639980002' }]],
    ['639980001 / 639980002', '0639980001', [{ phone: '0639980002' }]],
    [`${A} / 02`, undefined, []],
  ])('%j', async (cell, phone, contacts) => {
    const { person, warnings } = await first(`Nom;Prénom;Tél\nCœur;Zoé;"${cell}"`)
    expect([person.phone, person.contacts, warnings.length]).toEqual([phone, contacts, phone ? 0 : 1])
  })

  test('a second column is kept, or stands in for the first', async () => {
    const rows = await entries(`Nom;Prénom;Téléphone;Portable\nCœur;Zoé;${B};${A}\nCœur;Max;${B};`)
    expect(rows.map(({ person }) => person)).toMatchObject([
      { phone: A, contacts: [{ phone: B }] },
      { phone: B, contacts: [] },
    ])
  })
})

test.each([
  [
    'lastName',
    ['Votre nom', 'Quel est votre nom de famille ?', "1. Nom de l'enfant *", 'Nom (en majuscules)', 'Nom du licencié'],
  ],
  ['fullName', ['Nom & prénom', 'Vos nom et prénom']],
  [
    'birthDate',
    ['Date de naissance complète', "Date de naissance de l'adhérent(e)", 'Votre date de naissance\nEx. 03/04/2014'],
  ],
  ['email', ['Votre adresse e-mail', 'Adresse E-Mail (obligatoire)']],
  ['contact1Name', ['Nom du tuteur légal 1 (si mineur)', 'Responsable légal', 'Nom et prénom de la mère']],
  ['contact2Phone', ['Parent 2 - Téléphone', 'Portable du père', 'Téléphone du représentant légal n°2']],
  ['paidOn', ['Payé le']],
  [
    null,
    [
      'Année de naissance',
      'Numéro de membre',
      'Horodateur',
      'Email (personne à prévenir)',
      'Adresse du payeur',
      'Autorisation du responsable',
    ],
  ],
])('%s is found under the headers of forms', (field, headers) => {
  expect(headers.map((header) => matchColumns([header])[0])).toEqual(headers.map(() => field))
})

test('merged cells give siblings their name, and a title says whose columns are under it', async () => {
  const rows = [
    ['Responsable légal', '', 'Nom', 'Prénom', 'Email'],
    ['Nom', 'Prénom'],
    ['Filet', 'Anne', 'Cœur', 'Zoé', 'anne@example.org'],
    ['', '', '', 'Max', ''],
  ]
  const merges = ['A1:B1', 'C1:C2', 'D1:D2', 'E1:E2', 'A3:A4', 'B3:B4', 'C3:C4', 'E3:E4']
  const family = { lastName: 'Cœur', email: 'anne@example.org', contacts: [{ name: 'Anne Filet' }] }
  expect((await entries(xlsx([{ rows, merges }]))).map(({ person }) => person)).toMatchObject([
    { ...family, firstName: 'Zoé' },
    { ...family, firstName: 'Max' },
  ])
})

test("HelloAsso's export gives the payer's address and a child's guardians, and no refunded order", async () => {
  const { layout, entries: rows } = await read(
    [
      'Statut de la commande;Nom payeur;Prénom payeur;Email payeur;Nom adhérent;Prénom adhérent;Tarif;Montant tarif;Date de naissance;Nom du tuteur légal 1 (si mineur);Prénom du tuteur légal 1 (si mineur);Téléphone du tuteur légal 1 (si mineur)',
      'Validé;Cœur;Anne;anne@example.org;Cœur;Zoé;Jeune;95,00;03/04/2014;CŒUR;Anne;0639980001',
      'Validé;Cœur;Anne;anne@example.org;Cœur;Max;Jeune;95,00;03/04/2016;Filet;Marc;',
      'Validé;Cœur;Anne;anne@example.org;Cœur;Anne;Adulte;120,00;03/04/1984;;;',
      'Validé;Cœur;Anne;anne@example.org;Filet;Marc;Adulte;120,00;03/04/1982;;;',
      'Remboursé;Lob;Eva;eva@example.org;Lob;Eva;Adulte;120,00;03/04/1980;;;',
      'Validé;Lob;Eva;eva@example.org;;;Don;10,00;;;;',
    ].join('\n'),
  )
  const email = 'anne@example.org'
  expect(layout.kind).toBe('helloasso')
  expect(rows).toMatchObject([
    { person: { email, contacts: [{ name: 'Anne CŒUR', email, phone: '0639980001' }] } },
    { person: { email, contacts: [{ name: 'Marc Filet' }, { name: 'Anne Cœur', email }] } },
    { person: { email, contacts: [] }, warnings: [] },
    { person: { email, contacts: [] }, warnings: [expect.stringContaining("L'email est celui de Anne Cœur")] },
    { outcome: 'skipped', causes: ['Commande non retenue : « Remboursé »'] },
    { outcome: 'skipped', causes: ['Un don, et non une adhésion'] },
  ])
})

test.each([
  ["Votre nom;Votre prénom;Nom de l'enfant;Prénom de l'enfant", 'Plumet;Anne;Lob;Zoé', [{ name: 'Anne Plumet' }]],
  ["Nom;Prénom;Nom et prénom de l'enfant", 'Plumet;Anne;LOB Zoé', [{ name: 'Anne Plumet' }]],
  ['Nom;Prénom;Nom du joueur;Prénom du joueur', 'Plumet;Anne;Lob;Zoé', []],
  ["Nom;Prénom de l'enfant", 'Lob;Zoé', []],
])('under %s, the member is not whoever filled in the form', async (header, row, contacts) => {
  expect((await first(`${header}\n${row}`)).person).toMatchObject({
    firstName: 'Zoé',
    lastName: expect.stringMatching(/^lob$/i),
    contacts,
  })
})

test.each([
  ["Votre date de naissance;Date de naissance de l'enfant", '2015-06-05'],
  ["Date de naissance;Date de naissance de l'enfant", '2015-06-05'],
  ['Votre date de naissance;Inscrit le', undefined],
])("under %s, a child does not get a parent's birth date", async (header, birthDate) => {
  const { person } = await first(`Nom de l'enfant;Prénom de l'enfant;${header}\nLob;Zoé;04/03/1980;05/06/2015`)
  expect(person.birthDate).toBe(birthDate)
})
