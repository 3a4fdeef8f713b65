import { existsSync, readFileSync } from 'node:fs'
import fc from 'fast-check'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { readStatementFile } from './read'

const read = (rows, choices) => readStatementFile(Buffer.from(rows.join('\r\n')), choices)
const cents = ({ lines }) => lines.map(({ amountCents }) => amountCents)
const told = ({ lines }) => lines.map(({ date, amountCents, label }) => `${date.slice(8)} ${amountCents} ${label}`)
const numbers = (faults) => faults.map(({ line }) => line)
const SOUND = { errors: [], contradictions: [] }

const FIELD = '../shared/samples/field'
if (!existsSync(FIELD)) console.warn(`${FIELD} is absent: the files from bug reports are not tested.`)

test.skipIf(!existsSync(FIELD)).each([
  ['lcl', [9500, -6490, -18_000], 406_065, /ZOE PLUMET.*CB CORDAGES.*Chèque 4400123$/],
  ['bnp', [9500, -6490], 424_065, /ZOE PLUMET.*CORDAGES OUEST$/],
  ['bnp-pro', [9500, -6490], 424_065, /ZOE PLUMET.*CORDAGES OUEST$/],
  ['sens-column', [9500, -6490, -3010], 100_000, /ASSURANCE$/],
  ['revolut', [50_000, -12_000, -120], 37_880, /Frais : Volants Direct$/],
  ['half-day', [1200], undefined, /Stage ½journée 12 €$/],
])('the reported file %s reads right', async (name, amounts, balance, labels) => {
  const reading = await readStatementFile(readFileSync(`${FIELD}/bank-${name}.csv`))
  expect([cents(reading), reading.balance?.amountCents]).toEqual([amounts, balance])
  expect(told(reading).join()).toMatch(labels)
  expect(reading).toMatchObject(SOUND)
})

const LCL = [
  '01/03/2026;-100;;01111 022222C',
  '01/03/2026;250,5;Virement;;;VIR MAIRIE;;',
  '02/03/2026;-2,25;;;ASSURANCE CARTE;;;',
  '04/03/2026;-48;Chèque;7700012;;;;',
  '31/03/2026;100,25;;01111 022222C',
]

describe('a bank is recognised', () => {
  test('LCL, whose balances look like lines, even with columns chosen by hand', async () => {
    const reading = await read(LCL)
    expect(told(reading)).toEqual(['01 25050 VIR MAIRIE', '02 -225 ASSURANCE CARTE', '04 -4800 Chèque 7700012'])
    expect(reading).toMatchObject({ ...SOUND, balance: { date: '2026-03-31', amountCents: 10_025 } })
    expect([numbers(reading.leftOut), reading.accountNumber]).toEqual([[1, 5], '01111022222C'])
    for (const edited of [LCL.map((row) => `${row};vu`), ['Date;Montant;Type;Numéro;Libellé;Libellé 2;;', ...LCL]])
      expect(cents(await read(edited))).toEqual(cents(reading))
    const shifted = await read(LCL.map((row) => row.split(';').toSpliced(4, 0, 'vu').join(';')))
    expect(told(shifted)[0]).toBe('01 25050 vu VIR MAIRIE')
    const chosen = await read(LCL, { columns: { date: 0, amount: 1, label: [4] } })
    expect([cents(chosen), chosen.lines[0].label]).toEqual([cents(reading), expect.stringContaining('MAIRIE')])
  })

  test.each([
    [[], '02/03/2026;CB;CARTE;CARTE FILETS;-1 200,00'],
    [[], '02/03/2026;CB;CARTE;CARTE FILETS;03/03/2026;-1 200,00'],
    [
      ['Date operation;Libelle court;Type operation;Libelle operation;Montant operation en euro'],
      '02/03/2026;CB;CARTE;CARTE FILETS;-1200',
    ],
  ])('BNP, under its account and %j', async (header, line) => {
    const reading = await read(['Compte;Compte;****0001;31/03/2026;;-50,10', ...header, line])
    expect(told(reading)).toEqual(['02 -120000 CARTE FILETS'])
    expect(reading).toMatchObject({ ...SOUND, balance: { date: '2026-03-31', amountCents: -5010 } })
  })

  test("Boursorama, one account at a time, with each day's balance", async () => {
    const file = [
      'dateOp;dateVal;label;category;categoryParent;amount;comment;accountNum;accountLabel;accountbalance',
      '2026-03-05;2026-03-05;"CARTE FILETS";;;-20,00;;00011111;Club;1180.5',
      '2026-03-05;2026-03-05;"VIR MAIRIE";;;"1 100,00";;00011111;Club;1180.5',
      '2026-03-04;2026-03-04;"INTERETS";;;3,00;;00022222;Livret;903',
      '2026-03-02;2026-03-02;"PRLV SALLE";;;-9,50;;00011111;Club;100.5',
    ]
    expect(await read(file)).toMatchObject({ ...SOUND, accountNumbers: ['00011111', '00022222'], balance: undefined })
    const reading = await read(file, { accountNumber: '00011111' })
    expect(cents(reading)).toEqual([-2000, 110_000, -950])
    expect(reading).toMatchObject({ ...SOUND, balance: { amountCents: 118_050 } })
    expect(reading.proofs).toEqual([{}, {}, {}])
  })

  test.each([
    "Statut;Date de la valeur (local);Date de l'opération (local);Montant total (TTC);Débit;Crédit;Solde;Devise;Montant total (TTC) (local);Devise (local);Nom de la contrepartie;Référence",
    'Status;Settlement date (UTC);Operation date (UTC);Total amount (incl. VAT);Debit;Credit;Balance;Currency;Total amount (incl. VAT) (local);Currency (local);Counterparty name;Reference',
  ])('Qonto, under %s', async (header) => {
    const reading = await read([
      header,
      'En cours;;06-03-2026 10:00:00;-5,00;5,00;;;EUR;-5,00;EUR;Café;',
      'Exécuté;05-03-2026 08:00:00;03-03-2026 19:00:00;-21,00;21,00;;179,00;EUR;-20,00;CHF;Filets SA;',
      'Exécuté;04-03-2026 09:00:00;04-03-2026 09:00:00;95,00;;95,00;200,00;EUR;95,00;EUR;Anne Lob;Cotisation',
    ])
    expect(told(reading)).toEqual(['05 -2100 Filets SA', '04 9500 Anne Lob Cotisation'])
    expect(reading).toMatchObject({ ...SOUND, leftOut: [{ line: 2, message: expect.stringContaining('en attente') }] })
  })

  test.each([
    ['Started Date,Completed Date,Description,Amount,Fee,Currency,State,Balance', '0.50'],
    ['Date started (UTC),Date completed (UTC),Description,Amount,Fee,Payment currency,State,Balance', '-0.50'],
  ])('Revolut, under %s', async (header, fee) => {
    const reading = await read([
      header,
      `2026-03-01,2026-03-02,Mairie,100.00,${fee},EUR,COMPLETED,99.50`,
      '2026-03-02,2026-03-02,Hôtel,-80.00,0.00,EUR,REVERTED,',
      `2026-03-03,2026-03-03,Abonnement,0.00,${fee},EUR,COMPLETED,99.00`,
      '2026-03-04,,Café,-2.00,0.00,EUR,PENDING,',
    ])
    expect(told(reading)).toEqual(['02 10000 Mairie', '02 -50 Frais : Mairie', '03 -50 Frais : Abonnement'])
    expect(reading).toMatchObject({ ...SOUND, leftOut: [{ line: 3 }, { line: 5 }], balance: { amountCents: 9900 } })
  })
})

/** Under `Date;Libellé;` and these headings, a row a day. */
const table = (headings, ...rows) => [`Date;Libellé;${headings}`, ...rows.map((row, n) => `1${n}/03/2026;${row}`)]

describe('the direction', () => {
  test.each([
    ['a column', ['Montant;Sens', 'A;10;Crédit', 'B;4;Débit'], [1000, -400]],
    ['a column of debits alone', ['Montant;D/C', 'A;10;D', 'B;4;D'], [-1000, -400]],
    ['a column of any name', ['Montant;X', 'A;10;+', 'B;4;-'], [1000, -400]],
    ['a column beside signs', ['Montant;Sens', 'A;10;C', 'B;-4;D'], [1000, -400]],
    ['no column of ticks', ['Montant;Pointé', 'A;10;C', 'B;-4;C'], [1000, -400]],
    ['a letter', ['Montant', 'A;10,00 CR', 'B;4,00 D'], [1000, -400]],
    [
      'a type',
      ['Type;Montant', 'A;Virement reçu;10', 'B;Paiement par carte;4', 'C;Virement émis;1'],
      [1000, -400, -100],
    ],
    ['a type of any name', ['X;Montant', 'A;Retrait;10', 'B;Dépôt;4'], [-1000, 400]],
    ['an opening balance', ['Montant;Solde', 'Solde initial;;100', 'A;10;90', 'B;20;110'], [-1000, 2000]],
    ['no type beside signs', ['Type;Montant', 'A;Carte;10', 'B;Carte;-4'], [1000, -400]],
    ['no type of a refund', ['Type;Montant', 'AVOIR FILETS;Carte;10'], [1000]],
    ['no type that balances deny', ['Type;Montant;Solde', 'A;Virement;5;5', 'B;Prélèvement;4;9'], [500, 400]],
    ['the balances', ['Montant;Solde', 'VIR RECU;10;110', 'B;4;106', 'C;1;107'], [1000, -400, 100]],
    ['a reversal among bare debits', ['Débit;Crédit', 'A;10;', 'B;4;', 'C;-4;'], [-1000, -400, 400]],
    ['a reversal among signed debits', ['Débit;Crédit', 'A;-10;', 'B;-4;', 'C;4;', 'D;;-1'], [-1000, -400, 400, -100]],
    ["a reversal's label", ['Débit;Crédit', 'FRAIS;4;', 'ANNULATION FRAIS;-4;'], [-400, 400]],
    ["a reversal's balance", ['Débit;Crédit;Solde', 'A;-4;;96', 'B;3;;99'], [-400, 300]],
    ['no fee that the amount includes', ['Montant;Frais;Solde', 'A;10;1;10', 'B;-4;1;6'], [1000, -400]],
  ])('comes from %s', async (_, rows, expected) => {
    const reading = await read(table(...rows))
    expect({ ...reading, lines: cents(reading) }).toMatchObject({ ...SOUND, lines: expected })
  })

  test.each([
    [
      ['Débit;Crédit', 'A;4;', 'B;-3;', 'C;;1'],
      [2, 3],
    ],
    [['Montant;Sens', 'A;4;D', 'B;3;?'], [3]],
    [['Type;Montant', 'A;Carte;4', 'B;Virement;3'], [3]],
    [['Montant;Solde', 'A;4;100', 'B;3;97'], [2]],
    [['Montant;Solde', 'A;-4;100', 'B;3;97'], [3]],
  ])('is never guessed in %j', async (rows, lines) => {
    expect(numbers((await read(table(...rows))).errors)).toEqual(lines)
  })

  test('is read although the chosen columns leave it out, and a reversal is pointed at', async () => {
    const file = ['10/03/2026;A;10;C', '11/03/2026;B;4;D', '11/03/2026;C;2;D', '12/03/2026;D;-2;D']
    const reading = await read(file, { columns: { date: 0, label: [1], amount: 2 } })
    expect([cents(reading), numbers(reading.notes)]).toEqual([[1000, -400, -200, 200], [4]])
  })

  test("comes from an OFX file's types only where it has no sign, and a pending payment is left out", async () => {
    const ofx = (...lines) =>
      read([
        '<OFX>',
        ...lines.map(([type, amount]) => `<STMTTRN><TRNTYPE>${type}<DTPOSTED>20260302<TRNAMT>${amount}</STMTTRN>`),
        '<STMTTRNP><TRNTYPE>POS<DTTRAN>20260303<TRNAMT>-9<NAME>CAFE</STMTTRNP></OFX>',
      ])
    const unsigned = await ofx(['CREDIT', 10], ['DEBIT', 4], ['FEE', 1], ['XFER', 2])
    expect([cents(unsigned), numbers(unsigned.errors), numbers(unsigned.leftOut)]).toEqual([
      [1000, -400, -100],
      [5],
      [6],
    ])
    expect(cents(await ofx(['DEBIT', -4], ['DEBIT', 4], ['CHECK', 9]))).toEqual([-400, 400, 900])
  })
})

describe('balances', () => {
  test.each([
    'SOLDE CREDITEUR AU 10.03.2026',
    'Solde en début de période',
    'Solde au 10/03 compte courant',
    'Report à nouveau',
    'Opening balance',
  ])('« %s » is no income', async (label) => {
    const reading = await read(
      table('Débit;Crédit', `${label};;500`, 'SOLDE STAGE;;20', 'TOTAL;600;', 'Nouveau solde;80;'),
    )
    expect([cents(reading), numbers(reading.leftOut)]).toEqual([
      [2000, -60_000],
      [2, 5],
    ])
    expect(reading).toMatchObject({ ...SOUND, balance: { amountCents: -8000 } })
  })

  test('one above the table is found whatever stands beside it', async () => {
    for (const row of ['Solde au 31/03/2026 : 1 020,15 EUR;vu', 'Solde au 31/03/2026;;1020,15;12'])
      expect((await read([row, ...table('Montant', 'A;1')])).balance).toEqual({
        date: '2026-03-31',
        amountCents: 102_015,
      })
  })

  test.each([
    [LCL.toSpliced(2, 1), 4, /100,25.*102,50/],
    [table('Montant;Solde', 'A;-4;100', 'B;-3;90'), 3, /90,00.*97,00/],
    [table('Montant;Solde', 'Ancien solde;50;', 'A;-4;100'), 3, /100,00.*46,00/],
    [table('Montant', 'VIR LOB;4', 'PRLV SALLE;3'), 3, /semble une dépense/],
  ])('contradict the lines of %j', async (file, line, message) => {
    expect((await read(file)).contradictions).toEqual([{ line, message: expect.stringMatching(message) }])
  })

  test('agree with any true statement, in any order, and never let a changed amount through', async () => {
    const line = fc.record({ day: fc.integer({ min: 10, max: 13 }), amount: fc.constantFrom(-20, -10, 10, 20, 35) })
    const orders = [(rows) => rows, (rows) => rows.toReversed(), (rows) => rows.toSorted((a, b) => b.day - a.day)]
    const property = fc.asyncProperty(
      fc.array(line, { minLength: 2 }),
      fc.constantFrom(...orders),
      fc.nat(),
      async (drawn, order, n) => {
        let balance = 100
        const rows = drawn
          .toSorted((a, b) => a.day - b.day)
          .map((row) => ({ ...row, balance: (balance += row.amount) }))
        const file = (all) =>
          read([
            'Date;Libellé;Montant;Solde',
            ...order(all).map((row) => `${row.day}/03/2026;A;${row.amount};${row.balance}`),
          ])
        const reading = await file(rows)
        expect({ ...reading, lines: cents(reading) }).toMatchObject({
          ...SOUND,
          lines: order(rows).map(({ amount }) => amount * 100),
        })
        if (rows[0].day === rows.at(-1).day) return
        expect(reading.balance.amountCents).toBe(balance * 100)
        const later = rows.filter(({ day }) => day > rows[0].day)
        const changed = await file(
          rows.map((row) => (row === later[n % later.length] ? { ...row, amount: row.amount + 1 } : row)),
        )
        expect(changed.errors.length + changed.contradictions.length).toBeGreaterThan(0)
      },
    )
    await fc.assert(property, { seed: 11, numRuns: 300 })
  })
})

describe('dates that are all 12 or below', () => {
  const dated = (amount, ...days) => read(['Date;Libellé;Montant', ...days.map((day) => `${day}/2026;A;${amount}`)])
  const doubt = [{ line: 2, message: expect.stringContaining('le jour en premier') }]

  test('are refused if they only follow each other month first', async () => {
    const { lines, errors } = await dated('1,50', '10/05', '10/09', '11/02')
    expect([lines, numbers(errors)]).toEqual([[], [2, 3, 4]])
  })

  test('need accepting if they could be either, unless the amounts are French', async () => {
    expect(await dated('1.50', '10/05', '10/09', '11/10')).toMatchObject({ contradictions: doubt, notes: [] })
    expect(await dated('1,50', '11/03', '11/05')).toMatchObject({ ...SOUND, notes: doubt })
  })

  test('raise no doubt over the first days of a month', async () => {
    expect(await dated('1.50', '03/11', '09/11', '02/12')).toMatchObject({ ...SOUND, notes: [] })
  })
})

test.each([
  ['', 'VIREMENT FAVEUR TIERS LIGUE', -100],
  ['', 'VIR EN FAVEUR DE LA LIGUE', -100],
  ['', 'VIR EN VOTRE FAVEUR', 100],
  ['', 'INTERETS DEBITEURS', -100],
  ['', 'BRICO DEPOT', undefined],
  ['', 'VIR CREDIT MUTUEL', undefined],
  ['Prélèvement reçu', 'EDF', undefined],
  ['Carte', 'REMISE CB 0412', 100],
])('with no sign anywhere, the type %j and the label %j give %s', async (type, label, amount) => {
  const rows = ['Date;Type;Libellé;Montant', '14/03/2026;Retrait;DAB;2', `15/03/2026;${type};${label};1`]
  expect(cents(await read(rows))[1]).toBe(amount)
})

test.each(['Solde initial du compte courant', "Report de l'exercice précédent", 'À nouveau', 'Position au 13/03/2026'])(
  '« %s » is no income',
  async (label) => {
    const reading = await read(['Date;Libellé;Montant', `13/03/2026;${label};900`, '14/03/2026;CB CORDAGES;-2'])
    expect([cents(reading), numbers(reading.leftOut)]).toEqual([[-200], [2]])
  },
)

describe("an OFX file's", () => {
  const ofx = (charset, encoding, name, type = 'CREDIT') =>
    readStatementFile(
      iconv.encode(
        `OFXHEADER:100\nCHARSET:${charset}\n<OFX><STMTTRN><TRNTYPE>${type}<DTPOSTED>20260314<TRNAMT>12<NAME>${name}</STMTTRN></OFX>`,
        encoding,
      ),
    )
  const name = 'Zoé de bon cœur 12 €'

  test.each([
    ['ISO-8859-15', 'iso-8859-15'],
    ['ISO-8859-15', 'utf-8'],
    ['1252', 'cp1252'],
    ['1252', 'utf-8'],
  ])('accents are read under the charset %s, in %s', async (charset, encoding) => {
    expect((await ofx(charset, encoding, name)).lines[0].label).toBe(name)
  })

  test.each(['macintosh', 'cp850', 'iso-8859-15'])('accents in %s, which it does not name, are refused', (encoding) =>
    expect(ofx('1252', encoding, name)).rejects.toThrow('illisibles'),
  )

  test('deposit of cash stays a credit', async () => {
    expect(cents(await ofx('1252', 'utf-8', 'VERSEMENT ESPECES', 'CASH'))).toEqual([1200])
  })
})

test('a label spread over columns is joined', async () => {
  const reading = await read(table('Libellé 2;Complément;Montant', 'VIR;ANNE LOB;STAGE;1'))
  expect(told(reading)).toEqual(['10 100 VIR ANNE LOB STAGE'])
})

test.each([
  ['a D on every line', 'Montant;Op', ['LOYER;1;D', 'LIGUE;2;D'], [-100, -200]],
  ['a D that is a mere mark', 'Montant;Op', ['LOYER;-1;D', 'ANNE;2;D'], [-100, 200]],
  ['a plus sign, whatever the type', 'Type;Montant', ['MARS;Prélèvement;+1', 'ANNE;Virement;+2'], [100, 200]],
  ['no guess at cancelled charges that are the only debit', 'Débit;Crédit', ['ANNE;;1', 'ANNULATION FRAIS;-2;'], [100]],
])('the direction is read: %s', async (_, header, rows, amounts) => {
  expect(cents(await read(table(header, ...rows)))).toEqual(amounts)
})
