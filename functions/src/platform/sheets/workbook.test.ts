import { strToU8, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { ods, xlsx } from './fixtures'
import { fillDown } from './merges'
import { readSheetFile } from './read'

const cellsOf = async (file) => (await readSheetFile(file)).tables.map(({ rows }) => rows.map(({ cells }) => cells))
const text = (words, more = '') => `<table:table-cell ${more}><text:p>${words}</text:p></table:table-cell>`
const row = (cells, more = '') => `<table:table-row ${more}>${cells}</table:table-row>`
const table = (rows, more = 'table:name="A"') => `<table:table ${more}>${rows}</table:table>`

describe('an XLSX workbook', () => {
  test.each([
    ['1', '2014-04-03'],
    ['true', '2014-04-03'],
    ['false', '2010-04-02'],
  ])('whose 1904 flag is "%s" gives %s', async (flag, day) => {
    expect(await cellsOf(xlsx([{ rows: [[{ day: 40270 }]] }], `date1904="${flag}"`))).toEqual([[[day]]])
  })

  test('gives its visible tabs alone, and names the hidden one if there is no other', async () => {
    const hidden = ['hidden', 'veryHidden'].map((state) => ({ name: `Ancien & ${state}`, state, rows: [['2019']] }))
    expect(await cellsOf(xlsx([...hidden, { rows: [['Zoé']] }]))).toEqual([[['Zoé']]])
    await expect(cellsOf(xlsx([...hidden, { rows: [] }]))).rejects.toThrow('« Ancien & hidden » est masqué')
  })

  test("does not pass off a formula's error as a blank", async () => {
    expect(await cellsOf(xlsx([{ rows: [['Zoé', { error: '#REF!' }]] }]))).toEqual([[['Zoé', '#REF!']]])
  })

  test('repeats a merged cell down only for the reader that asks', async () => {
    const rows = [
      ['Cœur', 'Zoé'],
      ['', 'Max'],
      ['', 'Léa'],
    ]
    const [tab] = (await readSheetFile(xlsx([{ rows, merges: ['A1:A2'] }]))).tables
    expect(tab.rows.map(({ cells }) => cells)).toEqual(rows)
    expect(fillDown(tab).map(({ cells }) => cells[0])).toEqual(['Cœur', 'Cœur', ''])
  })
})

describe('an ODS workbook', () => {
  test('gives values rather than how they are shown, and no comment', async () => {
    const cells = [
      text('03/04/14', 'office:value-type="date" office:date-value="2014-04-03T00:00:00"'),
      text('95,50 €', 'office:value-type="currency" office:value="95.5"'),
      '<table:table-cell table:number-columns-repeated="2"/>',
      '<table:table-cell><office:annotation><text:p>à voir</text:p></office:annotation><text:p>Le<text:s/><text:a>C&#339;ur</text:a></text:p><text:p>B</text:p></table:table-cell>',
      text('oui', 'table:number-columns-repeated="2"'),
    ]
    expect(await cellsOf(ods(table(row(cells.join('')))))).toEqual([
      [['2014-04-03', '95.5', '', '', 'Le Cœur\nB', 'oui', 'oui']],
    ])
  })

  test('keeps header rows, grouped rows, merges and line numbers, and skips hidden tabs and a million blanks', async () => {
    const blanks = (count) =>
      row('<table:table-cell table:number-columns-repeated="16384"/>', `table:number-rows-repeated="${count}"`)
    const rows = [
      `<table:table-header-rows>${row(text('Nom') + text('Prénom'))}</table:table-header-rows>`,
      blanks(2),
      `<table:table-row-group>${row(text('Cœur', 'table:number-rows-spanned="2"') + text('Zoé'))}</table:table-row-group>`,
      row(`<table:covered-table-cell/>${text('Max')}`),
      blanks(1_048_000),
    ]
    const old = table(row(text('2019')), 'table:name="Ancien" table:style-name="hidden"')
    const { format, tables } = await readSheetFile(ods(old + table(rows.join(''))))
    expect([format, tables.length]).toEqual(['ods', 1])
    expect(fillDown(tables[0]).map(({ line, cells }) => `${line} ${cells}`)).toEqual([
      '1 Nom,Prénom',
      '4 Cœur,Zoé',
      '5 Cœur,Max',
    ])
  })

  test.each([
    ['a value repeated down', ods(table(row(text('a'), 'table:number-rows-repeated="1000000"'))), '20 000 lignes'],
    ['a value repeated across', ods(table(row(text('a', 'table:number-columns-repeated="999999999"')))), '10 Mo'],
    ['many long tabs', ods(table(row(text('a'), 'table:number-rows-repeated="20000"')).repeat(20)), '10 Mo'],
    [
      'several tabs that one row makes wide',
      ods(
        table(
          row(text('a', 'table:number-columns-repeated="400"')) + row(text('a'), 'table:number-rows-repeated="10000"'),
        ).repeat(2),
      ),
      '10 Mo',
    ],
    ['broken XML', ods(table('<table:table-row>')), 'abîmé'],
    ['a password', zipSync({ 'META-INF/manifest.xml': strToU8('<manifest:encryption-data/>') }), 'mot de passe'],
  ])('with %s is refused', async (_, file, message) => {
    await expect(readSheetFile(file)).rejects.toThrow(message)
  })
})

test("an XLSX's tabs count together towards the limit on cells", async () => {
  const rows = [Array(26).fill('a'), ...Array(9998).fill([]), ['a']]
  await expect(readSheetFile(xlsx(Array(20).fill({ rows })))).rejects.toThrow('10 Mo')
})
