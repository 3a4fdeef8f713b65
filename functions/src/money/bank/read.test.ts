import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parse } from 'csv-parse/sync'
import iconv from 'iconv-lite'
import { describe, expect, onTestFinished, test } from 'vitest'
import writeWorkbook from 'write-excel-file/node'
import { volant } from '#testing/volant'
import { readStatementFile } from './read'

const read = (content, choices) => readStatementFile(Buffer.from(content), choices)
const brief = ({ lines }) => lines.map(({ date, amountCents, label }) => [date, amountCents, label])

const SAMPLES = '../shared/samples/bank'
if (!existsSync(SAMPLES)) console.warn(`${SAMPLES} is absent: the banks' own files are not tested.`)

// Each line's day and cents, a piece of the first label, and the closing balance.
const EXPECTED = {
  'banque-postale.csv': ['2026-03', '05 25000, 04 -6325', /^VIREMENT DE/, '06 234567'],
  'caisse-epargne.csv': ['2026-03', '03 -95000, 04 360000', /^PRLV SEPA .* 2026$/],
  'credit-agricole.csv': ['2026-03', '06 -1999, 05 150000, 05 -840', /^PRELEVEMENT FREE .* 123$/, '06 312015'],
  'credit-mutuel-extra-columns.csv': [
    '2025-12',
    '08 35200, 08 -498, 09 -1260, 09 42350, 09 -553, 10 -3190, 10 6000, 10 -73, 11 10150, 11 -126, 11 416100',
    /^REMCB46461 /,
    '11 2835969',
  ],
  'credit-mutuel-utf8.csv': ['2019-01', '31 -6973, 31 -988', /^CB MEETUP .* EUR$/, '31 2313632'],
  'societe-generale.csv': ['2026-03', '05 -1250, 04 240000, 02 -123456', /^CARTE X1234 04.03 CAFÉ/, '05 152035'],
  'ofx1-sgml-fr.ofx': ['2026-03', '02 -4590, 03 98000, 04 -12000', /^CB STATION .* ÉTÉ$/, '10 281410'],
}

const DAY = /^(\d\d)\/(\d\d)\/(\d{4})$/
const numberIn = (cell) =>
  /^[+-]?[\d .]+,\d\d$/.test(cell) ? Number(cell.replace(/[ .]/g, '').replace(',', '.')) : null

/** As a spreadsheet saves what it opened: a full rectangle, numbers without their zeros, days in its own format. */
function resaved(rows, separator, decimal, dayFormat) {
  const width = Math.max(...rows.map((row) => row.length))
  const cellOf = (cell = '') => {
    const text = String(numberIn(cell) ?? '').replace('.', decimal) || cell.replace(DAY, dayFormat)
    return text.includes(separator) || /["\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
  }
  return rows.map((row) => `${Array.from({ length: width }, (_, n) => cellOf(row[n])).join(separator)}\r\n`).join('')
}

async function spreadsheetForms(text) {
  const rows = parse(text, { delimiter: ';', relax_quotes: true, relax_column_count: true })
  const typed = (cell) =>
    DAY.test(cell)
      ? { value: new Date(cell.replace(DAY, '$3-$2-$1')), type: Date, format: 'dd/mm/yyyy' }
      : (numberIn(cell) ?? (cell || null))
  return {
    'French Excel': iconv.encode(resaved(rows, ';', ',', '$&'), 'cp1252'),
    'short years': resaved(rows, ';', ',', (_, day, month, year) => `${+day}/${+month}/${year.slice(2)}`),
    'commas, quoted amounts': resaved(rows, ',', ',', '$&'),
    'commas, dots and ISO days': resaved(rows, ',', '.', '$3-$2-$1'),
    'Unicode text': iconv.encode(resaved(rows, '\t', ',', '$&'), 'utf16le', { addBOM: true }),
    XLSX: await writeWorkbook(rows.map((row) => row.map(typed))).toBuffer(),
  }
}

describe.skipIf(!existsSync(SAMPLES))("the banks' own files", () => {
  test.each(Object.keys(EXPECTED))('%s reads the same as it is, re-encoded and re-saved', async (name) => {
    const bytes = readFileSync(join(SAMPLES, name))
    const [month, lines, label, balance] = EXPECTED[name]
    const told = ({ date, amountCents }) => `${date.replace(`${month}-`, '')} ${amountCents}`
    const original = await read(bytes)
    expect(original.errors).toEqual([])
    expect(original.lines.map(told).join(', ')).toBe(lines)
    expect(original.lines[0].label).toMatch(label)
    expect(original.balance && told(original.balance)).toBe(balance)

    const text = bytes.toString().includes('\ufffd') ? iconv.decode(bytes, 'cp1252') : bytes.toString()
    const forms = {
      'UTF-8': text,
      'UTF-8 with a mark': `\ufeff${text}`,
      'Windows-1252': iconv.encode(text.replace(/\r?\n/g, '\r\n'), 'cp1252'),
      'UTF-16': iconv.encode(text, 'utf16le', { addBOM: true }),
      ...(name.endsWith('.csv') && (await spreadsheetForms(text))),
    }
    for (const [form, content] of Object.entries(forms))
      expect(await read(content), form).toMatchObject({ lines: original.lines, errors: [], balance: original.balance })
  })

  test('the file in dollars gives no line, and names each', async () => {
    const { lines, errors, balance } = await read(readFileSync(join(SAMPLES, 'ofx2-xml.ofx')))
    expect([lines, balance]).toEqual([[], undefined])
    expect(errors).toEqual([32, 43, 54, 65].map((line) => ({ line, message: expect.stringContaining('USD') })))
  })
})

describe('a table', () => {
  test('names each row that it cannot read, by its line in the file, and reads the others', async () => {
    const reading = await read(
      [
        'Date;Libellé;Débit Euros;Crédit Euros;Devise',
        '02/03/2026;"CB VOLANTS\nPLUMES";19,90;;EUR',
        '31/02/2026;JOUR;1,00;;',
        '03/03/2026;MOT;douze;;',
        '03/03/2026;AMBIGU;1.234;;',
        '03/03/2026;RIEN;;;',
        '03/03/2026;DEUX;1,00;2,00;',
        '03/03/2026;SUISSE;5,00;;CHF',
        '03/03/2026;DOLLAR;$5.00;;',
        '03/03/2026;ENORME;2000000,00;;',
        '03/03/2026;COUPE;1;;EUR;50',
        ';SANS DATE;4,00;;',
        '04/03/2026;SOLDE FACTURE 12;0,00;+1 500,00 €;',
        'Total;;19,90;1500,00;',
      ].join('\n'),
    )
    expect(brief(reading)).toEqual([
      ['2026-03-02', -1990, 'CB VOLANTS PLUMES'],
      ['2026-03-04', 150_000, 'SOLDE FACTURE 12'],
    ])
    const causes = [
      '31/02/2026',
      'douze',
      '1234,50',
      'manque',
      'à la fois',
      'CHF',
      '$',
      'dépasse',
      'colonnes',
      'manque',
    ]
    expect(reading.errors).toEqual(causes.map((cause, n) => ({ line: n + 4, message: expect.stringContaining(cause) })))
  })

  test("reads the Caisse d'Épargne's layout of 2020, between its balances", async () => {
    const reading = await read(
      [
        'Code de la banque : 00000;Date de début de téléchargement : 01/03/2020;Date de fin de téléchargement : 31/03/2020;',
        'Solde en fin de période;;;;1080,50;',
        "Date;Numéro d'opération;Libellé;Débit;Crédit;Détail;",
        '12/03/20;A2;VIR SEPA MAIRIE;;+100,00;VIR SEPA MAIRIE SUBVENTION;',
        '02/03/20;A1;COTISATION;-19,50;;;',
        'Solde en début de période;;;;1000,00;',
      ].join('\n'),
    )
    expect(brief(reading)).toEqual([
      ['2020-03-12', 10_000, 'VIR SEPA MAIRIE SUBVENTION'],
      ['2020-03-02', -1950, 'COTISATION'],
    ])
    expect(reading).toMatchObject({ errors: [], balance: { date: '2020-03-31', amountCents: 108_050 } })
  })

  test('takes the euros beside the francs, and refuses an account in another currency', async () => {
    const old = await read('Date;Libellé;Montant(FRANCS);Montant(EUROS)\n02/03/2002;CB;-65,60;-10,00')
    expect(brief(old)).toEqual([['2002-03-02', -1000, 'CB']])
    for (const start of ['Date;Libellé;Montant(USD)', 'Compte tenu en ;USD\nDate;Libellé;Montant'])
      expect(await read(`${start}\n02/03/2026;CB;-10,00`)).toMatchObject({
        lines: [],
        errors: [{ message: expect.stringContaining('USD') }],
      })
  })

  test('finds the last running balance whichever way the day is sorted', async () => {
    const rows = ['05/03/2026;05/03/2026;10,00;A;110,00', '05/03/2026;05/03/2026;-30,00;B;80,00']
    for (const sorted of [rows, rows.toReversed()]) {
      const { balance } = await read(['Date;Date de valeur;Montant;Libellé;Solde', ...sorted].join('\n'))
      expect(balance).toEqual({ date: '2026-03-05', amountCents: 8000 })
    }
  })

  test('trusts no date of a file that puts the month first, and no line of a second account', async () => {
    const american = await read('Date,Libellé,Montant\n3/5/2026,A,1\n3/25/2026,B,2')
    expect([american.lines, american.errors.map(({ line }) => line)]).toEqual([[], [2, 3]])
    const page = (label) => `Date;Libellé;Montant\n05/03/2026;${label};1\n`
    const several = await read(`${page('A')}${page('B')}Livret A\n${page('C')}`)
    expect(several.lines.map(({ label }) => label)).toEqual(['A', 'B'])
    expect(several.errors.at(-1)).toEqual({ line: 7, message: expect.stringContaining('second tableau') })
  })

  test.each(['Out,In,Who,When\n', ''])('is read by chosen columns, under the header %j', async (header) => {
    const file = `${header}12.5,,Cordage,2026-03-40\n12.5,,Cordage,2026-03-04\n,80,Mairie,2026-03-05`
    expect((await read(file)).errors).toEqual([{ line: 1, message: expect.stringContaining('pas reconnues') }])
    const reading = await read(file, { columns: { date: 3, label: [2], debit: 0, credit: 1 } })
    expect(brief(reading)).toEqual([
      ['2026-03-04', -1250, 'Cordage'],
      ['2026-03-05', 8000, 'Mairie'],
    ])
    expect(reading.errors).toEqual([{ line: header ? 2 : 1, message: expect.stringContaining('2026-03-40') }])
  })

  test('is refused past 3,000 lines, as is a PDF', async () => {
    await expect(read(`Date;Libellé;Montant\n${'05/03/2026;A;1\n'.repeat(3001)}`)).rejects.toThrow('3000 lignes')
    await expect(read('%PDF-1.7')).rejects.toThrow('CSV ou OFX')
  })
})

describe('an OFX file', () => {
  const account = (number, ...transactions) =>
    `<STMTRS><CURDEF>EUR<BANKACCTFROM><ACCTID>${number}</BANKACCTFROM><BANKTRANLIST>${transactions
      .map((fields) => `\n<STMTTRN><DTPOSTED>20260302120000[+1:CET]${fields}</STMTTRN>`)
      .join('')}</BANKTRANLIST><LEDGERBAL><BALAMT>${number}<DTASOF>20260303</LEDGERBAL></STMTRS>`

  test('of version 2 reads in euros, with its entities and empty tags', async () => {
    const reading = await read(`<?xml version="1.0"?><?OFX OFXHEADER="200"?><OFX><STMTRS><CURDEF>EUR</CURDEF><STMTTRN>
      <DTPOSTED>20260302</DTPOSTED><TRNAMT>-12.500</TRNAMT><NAME>Caf&#233; &amp; Volants</NAME><MEMO/>
      </STMTTRN></STMTRS></OFX>`)
    expect([brief(reading), reading.errors]).toEqual([[['2026-03-02', -1250, 'Café & Volants']], []])
  })

  test('keeps a converted amount, and names a foreign one, a missing one and a cut end', async () => {
    const reading = await read(
      `<OFX>${account(
        1,
        '<TRNAMT>-9,10<NAME>A<MEMO><ORIGCURRENCY><CURSYM>CHF</ORIGCURRENCY>',
        '<TRNAMT>-10<NAME>B<CURRENCY><CURSYM>CHF</CURRENCY>',
        '<NAME>C',
      )}`,
    )
    expect(brief(reading)).toEqual([['2026-03-02', -910, 'A']])
    expect(reading.errors.map(({ line, message }) => `${line} ${message}`)).toEqual([
      expect.stringMatching(/^3 .*CHF/),
      expect.stringMatching(/^4 Le montant manque/),
      expect.stringMatching(/^4 .*avant sa fin/),
    ])
  })

  test('of several accounts gives the lines and the balance of the one chosen', async () => {
    const file = `<OFX>${account(11, '<TRNAMT>1<NAME>A')}${account(22, '<TRNAMT>2<NAME>B')}</OFX>`
    expect(await read(file)).toMatchObject({ accountNumbers: ['11', '22'], balance: undefined })
    expect(await read(file, { accountNumber: '22' })).toMatchObject({
      lines: [{ label: 'B' }],
      balance: { amountCents: 2200 },
    })
  })
})

test('`bank check` prints lines and errors, and exits 1 if there are errors', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'volant-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const check = async (content, ...flags) => {
    writeFileSync(join(folder, 'releve'), content)
    const { code, stdout } = await volant(['bank', 'check', join(folder, 'releve'), ...flags])
    return [code, JSON.parse(stdout)]
  }
  const lines = [{ date: '2026-03-05', amountCents: -1250, label: 'Café' }]
  expect(await check('Café;05/03/2026;-12,50', '--label=1', '--date=2', '--amount=3')).toEqual([
    0,
    { lines, errors: [] },
  ])
  expect(await check('Date;Libellé;Montant\n05/03/2026;Café;-12,50\n06/03/2026;Thé;')).toEqual([
    1,
    { lines, errors: [{ line: 3, message: 'Le montant manque (Thé)' }] },
  ])
})
