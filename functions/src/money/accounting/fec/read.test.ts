import { existsSync, readFileSync } from 'node:fs'
import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { DEFAULT_ACCOUNTS, DEFAULT_CATEGORIES } from '../chart'
import { fecText, seasonOfEntries } from './fixtures'
import { proposeMapping } from './mapping'
import { readFec } from './read'
import { periodFor, toYear } from './year'

const chart = { categories: DEFAULT_CATEGORIES, accounts: DEFAULT_ACCOUNTS }
const read = (text, encoding = 'utf-8') => readFec(iconv.encode(text, encoding))
const gift = ['BQ', '2025-03-02', 'Don de 20 € de Zoé, de bon cœur', ['512 Banque', 2000], ['754 Dons reçus', -2000]]
const fee = ['BQ', '2025-04-03', 'Frais prélevés', ['627 Frais', 123_450], ['512 Banque', -123_450]]
const text = fecText([gift, fee])
const withSens = (debit, credit) =>
  text
    .replace('Debit\tCredit', 'Montant\tSens')
    .replace(/\t0,00\t(\d+,\d\d)/g, `\t$1\t${credit}`)
    .replace(/(,\d\d)\t0,00/g, `$1\t${debit}`)

test.each([
  ['pipes', text.replaceAll('\t', '|')],
  ['a separator at the end of each line', text.replaceAll('\t', '|').replaceAll('\r', '|\r')],
  ['Montant and Sens', withSens('D', 'C')],
  ['a Sens of +1 and -1', withSens('+1', '-1')],
  ['ISO 8859-15', text, 'iso-8859-15'],
  ['Windows-1252', text, 'cp1252'],
  ['a byte order mark and CR alone', `\ufeff${text.replaceAll('\n', '')}`],
  ['headers in capitals, with accents', text.replace(/.*/, (line) => line.replace('Debit', 'Débit').toUpperCase())],
  ['padded cells', text.replaceAll('\t', '  | ').replaceAll('20,00', '0000020,00')],
  ['quoted cells', text.replace(/[^\t\r\n]+/g, '"$&"')],
  ['decimal points and blanks for zero', text.replaceAll('\t0,00', '\t').replace(/(\d),(\d\d)/g, '$1.$2')],
  ['a negative debit for a credit', text.replace('0,00\t20,00', '20,00-\t0,00')],
])('a FEC with %s reads the same', (_, variant, encoding) => {
  expect(read(text).map((entry) => entry.map(({ number, cents }) => `${number} ${cents}`))).toEqual([
    ['512 2000', '754 -2000'],
    ['627 123450', '512 -123450'],
  ])
  expect(read(variant, encoding)).toEqual(read(text))
})

test('an entry is told by its journal, number and day, wherever its lines are', () => {
  const [header, ...rows] = text.trim().replaceAll('\t2\t', '\t1\t').split('\r\n')
  const shuffled = [header, rows[0], rows[2], rows[1], rows[3]].join('\n')
  const labels = (file) => read(file).map((entry) => entry.map(({ label }) => label))
  for (const file of [shuffled, shuffled.replaceAll('20250403', '20250302').replace(/^BQ(?=.*Frais)/gm, 'OD')])
    expect(labels(file)).toEqual(labels(text))
})

test.each([
  [text.replace('1234,50', '1234,60'), /^Ligne 4 : l'écriture n° 2 .* débit dépasse son crédit de 0,10/],
  [text.replace('20250403', '20250431'), /^Ligne 4 : EcritureDate « 20250431 »/],
  [text.replace('20,00', '20,005'), /^Ligne 2 : Debit « 20,005 » est illisible/],
  [text.replace('\t754\t', '\tDons\t'), /^Ligne 3 : CompteNum « Dons »/],
  [text.replace('Frais prélevés', 'Frais\tprélevés'), /^Ligne 4 : Debit « prélevés »/],
  [text.replace('Frais prélevés', 'Frais\nprélevés'), /^Ligne 4 : elle s'arrête avant son montant/],
  [withSens('D', 'X'), /^Ligne 3 : Sens « X »/],
  [text.replace('Credit', 'Avoir'), /« Credit » manque/],
  [text.replaceAll('\t', ';'), /n'est pas un FEC/],
  [fecText([]), /aucune écriture/],
  [fecText(Array(10_001).fill(gift)), /limité à 10000 écritures/],
  [fecText([...seasonOfEntries(2020), ...seasonOfEntries(2021)]), /^Ligne 21 : un second exercice/],
])('a faulty file is refused with its cause: %#', (file, message) => {
  expect(() => toYear(read(file))).toThrow(message)
})

test("entries that close the year and volunteers' time are left out, with a word", () => {
  const year = toYear(
    read(
      fecText([
        ['OD', '2025-01-01', 'Reprise', ['512 Banque', 500], ['890 Bilan d’ouverture', -500]],
        ['OD', '2025-01-01', 'Ouverture du livret', ['5122 Livret', 100], ['512 Banque', -100]],
        gift,
        ['OD', '2025-06-30', 'Bénévolat', ['864 Personnel bénévole', 900], ['875 Bénévolat', -900]],
        ['OD', '2025-12-31', 'Résultat', ['754 Dons reçus', 2000], ['120 Excédent', -2000]],
        ['OD', '2025-12-31', 'Clôture', ['891 Bilan de clôture', 2400], ['512 Banque', -2400]],
      ]),
    ),
  )
  expect(year.opening.map(({ cents }) => cents)).toEqual([500, -500])
  expect(year.entries.map(([{ label }]) => label)).toEqual(['Ouverture du livret', gift[2]])
  expect(year.notes).toEqual([expect.stringContaining('2 écritures de clôture'), expect.stringContaining('bénévolat')])
})

test.each([
  ['123456789FEC20251231.txt', [], '2025-01-01', '2025-12-31'],
  ['export.txt', [], '2024-09-01', '2025-08-31'],
  ['123456789FEC20251231.txt', [{ startDate: '2025-09-01', endDate: '2026-08-31' }], '2024-09-01', '2025-08-31'],
])('%s gets a period that holds it and meets no other', (filename, periods, startDate, endDate) => {
  expect(periodFor({ periods }, toYear(read(text)), filename)).toMatchObject({ startDate, endDate })
})

const sample = new URL('../../../../../../shared/samples/fec/123456789FEC20251231.txt', import.meta.url)

test.skipIf(!existsSync(sample))(
  "a company's FEC, if the samples are at hand, keeps its VAT apart from its income",
  () => {
    const { opening, entries } = toYear(readFec(readFileSync(sample)))
    const accounts = proposeMapping(chart, [...opening, ...entries.flat()])
    expect(entries.map(({ length }) => length)).toEqual([3, 2, 3])
    expect(accounts.map(({ number, targetId, balanceCents }) => `${number} ${targetId} ${balanceCents}`)).toEqual([
      '101000 reserves -1000000',
      '401000 pastDebts -30',
      '411000 pastReceivables 0',
      '445710 pastDebts -20000',
      '512000 bank 1120000',
      '651000 new 30',
      '706000 cat_services -100000',
    ])
  },
)

test('an amount that no club has is refused with its line', () => {
  expect(() => read(text.replaceAll('20,00', '99999999999999999,00'))).toThrow(/Ligne 2 .* dépasse/)
})
