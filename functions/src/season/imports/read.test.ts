import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { png } from '#local/files'
import { decodeText } from '#platform/text'
import { toCsv, toXlsx } from '#shared/platform/spreadsheet'
import { IMPORT_FIELDS } from '#shared/season/imports/import-fields'
import { matchColumns } from './columns'
import { readMembersFile } from './read'

const NOW = new Date('2026-10-01T10:00:00Z')
const read = (file, choices = {}) => readMembersFile(Buffer.from(file), choices, NOW)
const people = async (file, choices) => (await read(file, choices)).entries.flatMap(({ person }) => person ?? [])
const leftOut = async (file) =>
  (await read(file)).entries.flatMap(({ line, outcome, causes }) => (outcome ? `${line} ${outcome}: ${causes}` : []))
const workbook = async (...sheets) => Buffer.from(await (await toXlsx(...sheets)).arrayBuffer())
const tab = (name, labels, ...rows) => ({ name, columns: labels.map((label) => ({ label })), rows })

const ZOE = { firstName: 'Zoé', lastName: 'Cœur' }

describe('a file as people save it', () => {
  const text = 'Prénom;Nom\r\nZoé;Cœur\r\n'
  test.each([
    ['UTF-8 with a BOM', `\uFEFF${text}`],
    ['Windows-1252', iconv.encode(text, 'windows-1252')],

    ['line ends of an old Macintosh', text.replaceAll('\n', '')],
    ['Unicode text', iconv.encode(text.replaceAll(';', '\t'), 'utf-16le', { addBOM: true })],
    ['unseen characters', text.replace('Zoé', '\u200eZo\0é\u200b')],
    ['decomposed accents', text.normalize('NFD')],
    ['commas, quotes and spaces', 'First name, "Last Name"\n Zoé\u00a0, "Cœur"'],
    ['a declared separator', 'sep=|\nPRENOM|NOM\nZoé|Cœur'],
    ['titles, empty rows and a margin', 'Club, jeunes, 2026\nÀ jour, ou presque\n;;\n;Prénom;Nom\n\n;Zoé;Cœur\n;;\n'],
    ['a total and a repeated header', 'Prénom;Nom\nZoé;Cœur\nPrénom;Nom\nTotal;1'],
    ['both names in a column', 'Nom Prénom\nCœur Zoé'],
  ])('%s gives the same member', async (_, file) => {
    expect(await people(file)).toMatchObject([ZOE])
    expect((await leftOut(file)).filter((row) => row.includes('refused'))).toEqual([])
  })

  test('a sign of Windows-1252 is not taken for a letter, and an accent counts however far down it is', async () => {
    expect(decodeText(iconv.encode('Stage ½journée;12 €', 'windows-1252')).text).toBe('Stage ½journée;12 €')
    expect(decodeText(iconv.encode('Quand,Quoi\n2026-09-30,FRAIS RELEVÉ 09', 'windows-1252')).text).toContain('RELEVÉ')
    expect(decodeText(iconv.encode('Nom;Prénom;Email\nGarcia;Lucas;m0@club.fr', 'windows-1252')).text).toContain(
      'Prénom',
    )
    for (const encoding of ['utf-8', 'windows-1252'])
      expect(decodeText(iconv.encode('Max;Filet\n'.repeat(30_000) + 'Zoé;Cœur', encoding)).text.slice(-8)).toBe(
        'Zoé;Cœur',
      )
  })

  test.each(['macintosh', 'cp850'])('%s is refused by name, rather than read with wrong accents', async (encoding) => {
    for (const name of ['Léa', 'Zoé'])
      await expect(read(iconv.encode(`Nom;Prenom\nMartin;${name}`, encoding))).rejects.toThrow('Macintosh ou MS-DOS')
  })

  test('Latin-9 is refused by name, and a half in Windows-1252 is not', async () => {
    await expect(read(iconv.encode(text, 'iso-8859-15'))).rejects.toThrow('Latin-9')
    expect(await people(iconv.encode('Prénom;Nom;Stage\nZoé;Cœur;une ½journée', 'windows-1252'))).toMatchObject([ZOE])
  })

  test('a workbook gives its dates and numbers, from the tab that has names', async () => {
    const types = { Prénom: 'text', Nom: 'text', Naissance: 'date', Licence: 'number', Tél: 'number', CP: 'number' }
    const columns = Object.entries(types).map(([label, type]) => ({ label, type }))
    const file = await workbook(
      tab('Notice', ['À lire']),
      { name: 'Jeunes', columns, rows: [[], ['Zoé', 'Cœur', '2014-04-03', 123456, 639980001, 1000]] },
      tab('Adultes', ['Nom', 'Prénom'], ['Filet', 'Max']),
    )
    const { entries, notes } = await read(file)
    expect(entries).toMatchObject([
      {
        line: 3,
        person: {
          ...ZOE,
          birthDate: '2014-04-03',
          licenceNumber: '00123456',
          phone: '0639980001',
          postalCode: '01000',
        },
      },
    ])
    expect(notes).toEqual([
      "Seul l'onglet « Jeunes » est lu, pas « Notice » et « Adultes ».",
      'Téléphone : zéro initial rétabli (1 ligne).',
      'Code postal : zéro initial rétabli (1 ligne).',
      'Numéro de licence : zéro initial rétabli (1 ligne).',
    ])
    expect(await people(file, { tab: 'Adultes' })).toMatchObject([{ firstName: 'Max' }])
  })

  test("Volant's own export reads back", async () => {
    const file = toCsv(tab('', ['Prénom', 'Nom', 'Téléphone', 'Licence'], ['Zoé', 'Cœur', '+33639980001', '00000012']))
    expect(await people(file)).toMatchObject([{ phone: '+33639980001', licenceNumber: '00000012' }])
  })

  test('a line is counted past cells that span several', async () => {
    const file = 'Prénom;Nom;Adresse\r\nZoé;Cœur;"1 rue du Filet\r\nBât. B"\r\n\r\n;Filet;'
    expect(await people(file)).toMatchObject([{ address: '1 rue du Filet Bât. B' }])
    expect(await leftOut(file)).toEqual(['5 refused: Le prénom manque'])
  })
})

describe('columns', () => {
  test.each([
    ['birthDate', ['DATE DE NAISSANCE', 'Né(e) le', 'date_of_birth', 'birthDate', 'Naissance (JJ/MM/AAAA)']],
    ['email', ['E-mail', 'Adresse mail', 'Courriel', 'Email address', 'Mél.']],
    ['licenceNumber', ['N° de licence', 'License number', 'licenceNumber', 'No licence FFBaD']],
    ['contact1Phone', ['Tél. du contact 1', 'Téléphone du responsable légal']],
    [null, ['Lieu de naissance', 'Type de licence', 'Nom du club', 'Catégorie', 'constructor']],
  ])('%s is found under its usual names', (field, headers) => {
    expect(headers.map((header) => matchColumns([header])[0])).toEqual(headers.map(() => field))
  })

  test('each field is found under its own label', () => {
    const { fullName, ...fields } = IMPORT_FIELDS
    expect(matchColumns(Object.values(fields))).toEqual(Object.keys(fields))
  })

  test('unknown headers stop the reading until they are chosen, and no row is lost without a header', async () => {
    const file = 'Zoé;Cœur;03/04/2014\nMax;Filet;05/06/2016'
    const { obstacle, layout } = await read(file)
    expect(obstacle).toContain('Aucune colonne « Nom » ni « Prénom »')
    expect(layout.columns[0]).toEqual({ header: '', field: null, samples: ['Zoé', 'Max'] })
    expect(await people(file, { columns: ['firstName', 'lastName'] })).toMatchObject([ZOE, { firstName: 'Max' }])
  })
})

describe('values', () => {
  const born = (...dates) => ['Prénom;Nom;Naissance', ...dates.map((date, n) => `Zoé;N${n};${date}`)].join('\n')

  test('a year and a day that does not exist are errors, and the day comes first', async () => {
    const file = born('2014', '31/02/2014', '03/04/2014')
    expect(await leftOut(file)).toEqual([
      expect.stringMatching(/^2 refused: Date de naissance : « 2014 » n'a ni jour ni mois/),
      expect.stringMatching(/^3 refused: .*« 31\/02\/2014 » n'est pas une date qui existe/),
    ])
    expect(await people(file)).toMatchObject([{ birthDate: '2014-04-03' }])
  })

  test('the usual spellings give the same day', async () => {
    const dates =
      '3/4/14|03-04-2014|3.4.2014|2014-04-03|2014/04/03 00:00:00|3 avril 2014|03-avr.-14|jeudi 3 avril 2014|April 3rd, 2014|20140403|03042014|41732'.split(
        '|',
      )
    expect((await people(born(...dates))).map(({ birthDate }) => birthDate)).toEqual(dates.map(() => '2014-04-03'))
    expect(await people(born('1/2/27'))).toMatchObject([{ birthDate: '1927-02-01' }])
  })

  test('a file whose months come first is not misread', async () => {
    const file = born('04/25/2014', '12/31/2010', '03/04/2014', '05/05/2014', '02/10/2026 ')
    expect(await people(file)).toMatchObject([{ birthDate: '2014-05-05' }])
    expect((await leftOut(file))[2]).toContain('est ambiguë')
  })

  test.each([
    ['Zoé;Cœur;zoe@;;', "« zoe@ » n'est pas une adresse email"],
    ['Zoé;Cœur;;7,12E+06;', "n'est pas un numéro de licence"],
    ['ZoÃ©;Cœur;;;', 'a des accents abîmés'],
    ['Zoé;Cœur;;;;en trop', "plus de cellules que l'en-tête"],
    [`Zoé;${'a'.repeat(81)};;;`, 'dépasse 80 caractères'],
    ['MAX;filet;;;', 'Doublon de la ligne 2'],
    ['Zoé;Cœur;;12;', 'La licence 00000012 est déjà à la ligne 2'],
  ])('%s is refused', async (row, cause) => {
    const rows = await leftOut(`Prénom;Nom;Email;Licence;Tél\nMax;Filet;;12;\n${row}`)
    expect(rows).toEqual([expect.stringMatching(/^3 refused/)])
    expect(rows[0]).toContain(cause)
  })

  test('a bad phone is left out with a warning, and a second address becomes a contact', async () => {
    const [entry] = (await read('Prénom,Nom,Tél,Email\nZoé,Cœur,voir mère,A@example.org ; b@example.org')).entries
    expect(entry.person).toMatchObject({
      phone: undefined,
      email: 'a@example.org',
      contacts: [{ email: 'b@example.org' }],
    })
    expect(entry.warnings).toHaveLength(2)
  })

  test('a full name is split only where it leaves no doubt', async () => {
    const file = 'Nom complet;Ville\nJean Marie LE GALL;\nFilet, Max;\nMartin Paul;'
    expect(await people(file)).toMatchObject([{ firstName: 'Jean Marie', lastName: 'LE GALL' }, { firstName: 'Max' }])
    expect(await leftOut(file)).toEqual([expect.stringContaining('« Martin Paul » est ambigu')])
  })
})

describe('a whole file is refused', () => {
  const rows = (count) => `Prénom;Nom\n${Array.from({ length: count }, (_, n) => `Zoé;N${n}`).join('\n')}`
  async function edited(edit) {
    const parts = unzipSync(await workbook(tab('A', ['Prénom', 'Nom'], ['Zoé', 'Cœur'])))
    const sheet = 'xl/worksheets/sheet1.xml'
    return Buffer.from(zipSync({ ...parts, [sheet]: strToU8(edit(strFromU8(parts[sheet]))) }))
  }

  test('past 20,000 rows, and not at them', async () => {
    expect(await people(rows(20_000))).toHaveLength(20_000)
    await expect(read(rows(20_001))).rejects.toThrow('20 000 lignes')
    await expect(read(rows(500_000))).rejects.toThrow('20 000 lignes')
  })

  test('past 10 MB once unpacked, whatever its archive declares', async () => {
    const file = await edited((xml) => xml + ' '.repeat(11_000_000))
    await expect(read(file)).rejects.toThrow('Une fois décompressé, le fichier dépasse 10 Mo')
    for (let at = 0; at < file.length - 4; at++) {
      const size = file.readUInt32LE(at)
      if (size > 11_000_000 && size < 11_010_000) file.writeUInt32LE(100, at)
    }
    await expect(read(file)).rejects.toThrow('Une fois décompressé')
  })

  test.each([
    ['past 10 MB', () => Buffer.alloc(10 * 1024 * 1024 + 1, 'a'), 'dépasse 10 Mo'],
    ['when empty', () => ';;\r\n', 'est vide'],
    ['as an old workbook', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'ancien format XLS'],
    ['as a picture', () => png(), "n'est pas un tableau"],
    ['as another archive', () => zipSync({ 'content.xml': strToU8('<a/>') }), "n'est pas un classeur"],
    ['when cut short', async () => (await edited((xml) => xml)).subarray(0, 900), 'classeur'],
    ['with a quote left open', () => 'Prénom;Nom\nZoé;Cœur\nMax;"Filet\nLéa;Plume', 'vers la ligne 3'],
    [
      'with a cell in the far corner',
      () => edited((xml) => xml.replace('</sheetData>', '<row r="999999"><c r="XFD999999"><v>1</v></c></row>$&')),
      'XFD999999',
    ],
  ])('%s', async (_, make, message) => {
    await expect(read(await make())).rejects.toThrow(message)
  })
})
