import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { upload } from '#local/files'
import { parisDate } from '#shared/platform/format'
import { neckAndNeck } from '#testing/neck-and-neck'
import { testClub } from '#testing/vitest'
import { readBooks } from '../accounting/fixtures'
import { importFile, newAccount, newYear, readBank, statementCsv } from './fixtures'
import { findTwins } from './overlap'

const club = await testClub()
const treasurer = await club.person({ roles: ['treasurer'] })
const today = parisDate(new Date())
await readBooks(treasurer)

const bring = (rows, balance, accountId) => importFile(treasurer, statementCsv(rows, balance), accountId)
const unmatch = ({ id }) => treasurer.call('DELETE /api/bank/lines/{id}/match', { params: { id } })
const enter = ({ id }, body) =>
  treasurer.send('POST /api/bank/lines/{id}/entry', { params: { id }, body: { description: 'Saisie', ...body } })

describe('importing', () => {
  test('overlapping files add no line twice, and identical lines stay two', async () => {
    const { period, day } = await newYear(treasurer)
    const [fee, twin] = [
      [day('03-01'), -450, 'FRAIS'],
      [day('03-02'), 12_000, 'VIR COTISATION'],
    ]
    expect(await bring([fee, twin, twin])).toMatchObject({ added: 3, known: 0, periodId: period.id })
    expect(await bring([twin, twin, fee])).toMatchObject({ added: 0, known: 3 })
    expect(await bring([twin, twin, twin, [day('03-02'), 12_000, 'VIR AUTRE']])).toMatchObject({ added: 2, known: 2 })
    const stamp = day('03-01').replaceAll('-', '')
    const ofx = `<OFX><STMTTRN><DTPOSTED>${stamp}<TRNAMT>-4.50<NAME>FRAIS DE TENUE</STMTTRN></OFX>`
    expect(await importFile(treasurer, ofx)).toMatchObject({ added: 0, known: 1 })
    const savings = await newAccount(treasurer, 'Livret')
    expect(await bring([fee], undefined, savings)).toMatchObject({ added: 1 })
    expect((await readBank(treasurer, period)).lines).toHaveLength(5)
    const { items } = await treasurer.call('GET /api/accounting/periods/{id}/warnings', { params: period })
    expect(items.filter(({ code }) => code === 'unmatched_lines')).toMatchObject([
      { message: expect.stringMatching(/Banque.* 5.lignes/), path: `/admin/bank?period=${period.id}&account=bank` },
      { message: expect.stringMatching(/Livret.* 1.ligne/), path: expect.stringContaining(savings) },
    ])
  })

  test('any files cut from one history, from the start of a day, add up to the lines that they cover', () => {
    const line = fc.record({
      date: fc.constantFrom('1', '2', '3'),
      amountCents: fc.constantFrom(1, 2),
      label: fc.constantFrom('A', 'B'),
    })
    const told = (lines) => lines.map(({ date, amountCents, label }) => date + amountCents + label).toSorted()
    const cuts = fc.array(fc.tuple(fc.constantFrom('1', '2', '3'), fc.nat(12)))
    const property = fc.property(fc.array(line), cuts, (drawn, files) => {
      const history = drawn.toSorted((a, b) => a.date - b.date)
      const [stored, covered] = [[], new Set()]
      for (const [from, length] of files) {
        const file = history.filter(({ date }) => date >= from).slice(0, length)
        for (const each of file) covered.add(each)
        const twins = findTwins({ lines: file, layout: 'csv', errors: [] }, stored)
        stored.push(...file.filter((_, index) => !twins[index]?.isSame).map((each) => ({ ...each, layout: 'csv' })))
      }
      expect(told(stored)).toEqual(told([...covered]))
    })
    fc.assert(property, { seed: 7 })
  })

  test('two imports of 150 lines at once add each once, and a removal takes them back with their balance', async () => {
    const { period, day } = await newYear(treasurer)
    const rows = Array.from({ length: 150 }, (_, n) => [day('03-01'), 100 + (n % 50), 'VIR'])
    const csv = statementCsv(rows, { date: day('03-02'), amountCents: 1 })
    const files = await neckAndNeck(club, 0, [() => importFile(treasurer, csv), () => importFile(treasurer, csv)])
    expect(files[0].added + files[1].added).toBe(150)
    const { lines, gap } = await readBank(treasurer, period)
    expect([lines.length, gap.bankCents]).toEqual([150, 1])

    const remove = () =>
      Promise.all(files.map(({ id }) => treasurer.send('DELETE /api/bank/imports/{id}', { params: { id } })))
    await enter(lines[0], { categoryId: 'cat_fees' })
    expect((await remove()).map(({ body }) => body?.code)).toContain('line_matched')
    await unmatch(lines[0])
    await remove()
    const left = await readBank(treasurer, period)
    expect([left.lines, left.imports, left.gap]).toEqual([[], [], undefined])
  })

  test('unread lines stay named, a preview writes nothing, and a line in no period still shows', async () => {
    const csv = 'Date;Libellé;Montant\n05/03/1999;ANCIEN;1,00\n06/03/1999;FAUX;abc'
    const body = { uploadId: await upload(treasurer, 'sheet', csv) }
    const preview = () => treasurer.call('POST /api/bank/imports/preview', { body })
    await preview()
    expect(await preview()).toMatchObject({ lines: [{ isKnown: false }], errors: [{ line: 3 }] })
    const { periodId } = await importFile(treasurer, csv)
    expect((await preview()).lines).toMatchObject([{ isKnown: true }])
    const bank = await readBank(treasurer, { id: periodId })
    expect(bank.imports.at(-1).errors).toEqual([{ line: 3, message: 'Le montant « abc » est illisible (FAUX)' }])
    expect((await enter(bank.lines[0], { categoryId: 'cat_fees' })).body.code).toBe('no_period')
  })

  test('the columns chosen for an unknown bank serve for its next file', async () => {
    const { day } = await newYear(treasurer)
    const file = (monthDay) => `Qui;Quand;Combien\nMairie;${day(monthDay)};80`
    await expect(importFile(treasurer, file('03-01'))).rejects.toThrow('pas reconnues')
    const uploadId = await upload(treasurer, 'sheet', file('03-01'))
    const columns = { label: [0], date: 1, amount: 2 }
    await treasurer.call('POST /api/bank/imports', { body: { uploadId, filename: 'mars.csv', columns } })
    expect(await importFile(treasurer, file('04-01'))).toMatchObject({ added: 1, from: day('04-01') })
  })

  test('the columns chosen for a file with no header serve for the next one of that account', async () => {
    const [{ day }, accountId] = [await newYear(treasurer), await newAccount(treasurer, 'Sans titres')]
    const file = (monthDay) => `Relevé du ${day(monthDay)};Club;Courant\nMairie;${day(monthDay)};80`
    const uploadId = await upload(treasurer, 'sheet', file('03-01'))
    const columns = { label: [0], date: 1, amount: 2 }
    await treasurer.call('POST /api/bank/imports', { body: { accountId, uploadId, filename: 'mars.csv', columns } })
    expect(await importFile(treasurer, file('04-01'), accountId)).toMatchObject({ added: 1, errors: [] })
    await expect(importFile(treasurer, file('04-01'))).rejects.toThrow('pas reconnues')
    await expect(importFile(treasurer, `80;${day('05-01')};Mairie`, accountId)).rejects.toThrow('pas reconnues')
  })

  test('a file that contradicts itself is imported only once that is accepted, and stays marked', async () => {
    const { period, day } = await newYear(treasurer)
    const csv = `Date;Libellé;Montant;Solde\n${day('03-01')};A;-4;100\n${day('03-02')};B;-3;90`
    const body = { uploadId: await upload(treasurer, 'sheet', csv), filename: 'mars.csv' }
    expect((await treasurer.send('POST /api/bank/imports', { body })).body.code).toBe('statement_contradicts')
    expect((await readBank(treasurer, period)).lines).toEqual([])
    await treasurer.call('POST /api/bank/imports', { body: { ...body, acceptsContradictions: true } })
    expect((await readBank(treasurer, period)).imports).toMatchObject([{ added: 2, contradictions: [{ line: 3 }] }])
  })

  test("a preview warns of a file that bears another number, or another account's lines", async () => {
    const [{ day }, accountId] = [await newYear(treasurer), await newAccount(treasurer, 'Épargne')]
    const rows = [1, 2].map((n) => [day(`05-0${n}`), n, 'INTERETS'])
    const file = (number) => `Numéro Compte;${number}\n${statementCsv(rows)}`
    const warning = async (content, accountId) => {
      const body = { accountId, uploadId: await upload(treasurer, 'sheet', content) }
      return (await treasurer.call('POST /api/bank/imports/preview', { body })).warning
    }
    await importFile(treasurer, file('00123456789'), accountId)
    const ofx = (id) =>
      `<OFX><ACCTID>${id}<STMTTRN><DTPOSTED>${day('06-01').replaceAll('-', '')}<TRNAMT>1</STMTTRN></OFX>`

    expect(await warning(ofx('123456789'), accountId)).toBeUndefined()
    expect(await warning(ofx('555456789'), accountId)).toMatch(/n° 555456789, .* « Épargne » du n° 00123456789/)
    expect(await warning(statementCsv(rows), 'bank')).toContain('des lignes du compte « Épargne »')
  })

  test('a file of several accounts, one with no line, and an account that is no bank are refused', async () => {
    const account = (id) => `<STMTRS><ACCTID>${id}<STMTTRN><DTPOSTED>20260302<TRNAMT>1</STMTTRN></STMTRS>`
    await expect(importFile(treasurer, `<OFX>${account(1)}${account(2)}</OFX>`)).rejects.toThrow('choisissez 1 ou 2')
    await expect(bring([])).rejects.toThrow('aucune opération')
    await expect(bring([[today, 1, 'A']], undefined, 'cash')).rejects.toThrow("n'existe pas")
  })
})
