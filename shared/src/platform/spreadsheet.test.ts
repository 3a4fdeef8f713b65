import { readSheet } from 'read-excel-file/node'
import { expect, test } from 'vitest'
import { toCsv, toXlsx } from './spreadsheet'

const sheet = {
  name: 'Écritures 2026/27',
  columns: [{ label: 'Nom' }, { label: 'Montant', type: 'money' }, { label: 'Le', type: 'datetime' }],
  rows: [
    ['=2+3', -1250, '2026-10-19T18:00:00Z'],
    ['Zoé "Cœur"; <b>\n2', 5, null],
    ['00123456', 123_450, null],
  ],
}

test('in a CSV for a French Excel, text stays text and amounts are numbers', () => {
  expect(toCsv(sheet)).toBe(
    `\uFEFFNom;Montant;Le\r\n'=2+3;-12,50;19/10/2026 20:00\r\n"Zoé ""Cœur""; <b>\n2";0,05;\r\n'00123456;1234,50;\r\n`,
  )
})

test('an XLSX reads back with its types, on Paris time', async () => {
  const [, first, second, third] = await readSheet(Buffer.from(await (await toXlsx(sheet)).arrayBuffer()))
  expect([first.slice(0, 2), second[0], third[0]]).toEqual([['=2+3', -12.5], 'Zoé "Cœur"; <b>\n2', '00123456'])
  expect(Math.abs(first[2] - Date.parse('2026-10-19T20:00Z'))).toBeLessThan(1000)
})
