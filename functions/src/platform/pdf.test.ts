import { createServer } from 'node:http'
import { expect, test } from 'vitest'
import { png } from '#local/files'
import { DEFAULT_SETTINGS } from '#shared/platform/default-settings'
import { pdfImageCount, pdfPages, pdfText } from '#testing/pdf'
import { testClub } from '#testing/vitest'
import { writeFile } from './files'
import { makePdf } from './pdf'

await testClub()
const print = (content, club = {}) => makePdf({ title: 'Essai', club: { ...DEFAULT_SETTINGS, ...club }, content })

test.each([
  'Zoé Cœur-Müßig, Þórður Guðjónsson, Łukasz Żółć, Ștefan Țiriac, Dvořák, Erdős, Ħal Għargħur, İpek Çağ, Ŵyn',
  'Σοφία Παπαδοπούλου, Їжак Ґудзь, Ђорђе Шћекић, Nguyễn Thị Hồng',
  'Madame Ǩiõǥǥâž Ǯuõǯǯ, Արամ Խաչատրյան et ნინო ბერიძე, Əliyev',
])('prints %s', async (names) => {
  expect(await pdfText(await print(names.normalize('NFD')))).toContain(names)
})

test('an amount as Intl writes it, an emoji and a direction mark leave no missing glyph', async () => {
  const amount = new Intl.NumberFormat('fr-FR', { style: 'currency', currency: 'EUR' }).format(1234.5)
  expect(amount).toContain('\u202f')

  const text = await pdfText(await print({ table: { body: [[{ text: ['Total🏸\u202e ', amount] }]] } }))

  expect(text).toContain('Total 1 234,50 €')
})

test('the letterhead opens the first page, and every page is numbered', async () => {
  const club = { address: '1 rue du Filet\n67999 Plumeville', siret: '000 000 000', legalForm: 'Association' }

  const [first, second] = await pdfPages(await print(['Un', { text: 'Deux', pageBreak: 'before' }], club))

  expect(first).toMatch(/^Club de badminton 1 rue du Filet, 67999 Plumeville Association · SIREN 000 000 000 Un/)
  expect(second).toBe('Deux Club de badminton · Essai Page 2 sur 2')
})

const huge = png()
huge.writeUInt32BE(1_000_000, 16)

test.each([
  ['whole', png(), 1],
  ['cut-short', png().subarray(0, 60), 0],
  ['not-a-jpeg', Buffer.from('\xff\xd8\xff and then no picture at all', 'latin1'), 0],
  ['huge', huge, 0],
  ['missing', undefined, 0],
])('a logo that is %s does not stop a document', async (logoId, bytes, pictures) => {
  if (bytes) await writeFile(`images/${logoId}`, bytes, 'image/png')

  const pdf = await print('Bonjour', { logoId })

  expect(await pdfText(pdf)).toContain('Bonjour')
  expect(await pdfImageCount(pdf)).toBe(pictures)
})

test('a document reaches neither a file nor a server', async () => {
  let requests = 0
  const server = createServer((_, response) => response.end(png(), () => requests++))
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))

  await expect(print({ image: import.meta.filename })).rejects.toThrow('denied')
  await expect(print({ image: `http://127.0.0.1:${server.address().port}/logo.png` })).rejects.toThrow('denied')

  server.close()
  expect(requests).toBe(0)
})
