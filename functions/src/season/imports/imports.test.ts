import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { readFile } from '#platform/files'
import { addChild } from '#server/people/cast'
import { merge } from '#server/people/members/families/fixtures'
import { erase, findUser, saveUser } from '#server/people/members/fixtures'
import { getHeadcount } from '#server/people/records'
import { formatDate } from '#shared/platform/format'
import { seasonAt } from '#shared/platform/season'
import { testClub } from '#testing/vitest'
import { volant, volantOnStack } from '#testing/volant'
import { getLicence } from '../licences/store'
import { importer, named } from './fixtures'

const club = await testClub()
const { admin } = club
const { source, preview, latest, imported } = importer(club)

describe('an import', () => {
  test('is previewed without a write, adds siblings who share an address, mails nobody, and twice changes nothing', async () => {
    const email = club.newEmail()
    const file = `Prénom;Nom;Naissance;Email;Licence\nZoé;Cœur;3/4/2014;${email};4101\nMax;Cœur;3/4/2014;${email};\nLéa;Cœur;2014;;`
    const headcount = await getHeadcount()
    const { items, fingerprint } = await preview(file)
    expect(items.map(({ line, outcome }) => `${line} ${outcome}`)).toEqual(['2 new', '3 new', '4 refused'])
    expect(await named('Cœur')).toEqual([])

    expect(await imported(file, { fingerprint })).toMatchObject({ status: 'done', counts: { new: 2, refused: 1 } })
    const members = await named('Cœur')
    expect(members).toMatchObject([
      { firstName: 'Zoé', birthDate: '2014-04-03', email },
      { firstName: 'Max', email },
    ])
    expect(await getLicence(members[0].id)).toMatchObject({ number: '00004101', source: 'manual', version: 1 })
    await expect(readFile(`imports/${(await latest()).id}`)).rejects.toThrow()

    expect(await imported(file, { invite: true })).toMatchObject({ total: 0, counts: { unchanged: 2 } })
    expect(await named('Cœur')).toEqual(members)
    expect(await getHeadcount()).toBe(headcount + 2)
    expect(await club.mailsTo(email)).toEqual([])
  })

  test('invites each address once when asked, and joins the members to an account that has theirs', async () => {
    const [email, parent] = [club.newEmail(), await club.person()]
    const before = await club.mailsTo(parent.email)
    const file = `Prénom;Nom;Email parent\nZoé;Invitée;${email}\nMax;Invitée;${email}\nLéa;Invitée;${parent.email}`
    expect((await preview(file)).invitable).toBe(1)
    expect((await imported(file, { invite: true })).invited).toBe(1)
    expect(await club.mailsTo(email)).toMatchObject([{ subject: expect.stringContaining('Votre espace membre') }])
    expect(await club.mailsTo(parent.email)).toEqual(before)
    expect((await parent.call('GET /api/me')).members.map(({ firstName }) => firstName)).toContain('Léa')
  })

  test('updates what differs, and neither erases with a blank nor respells', async () => {
    const header = 'Prénom;Nom;Naissance;Tél;Ville;CP;Licence'
    await imported(`${header}\nÉloïse;Changée;3/4/2014;06 39 98 00 01;Plumeville;67999;4201`)
    const file = `${header}\nELOISE;CHANGEE;4/3/2014;+33639980001;Filetbourg;;4201`
    expect((await preview(file)).items).toMatchObject([
      {
        outcome: 'updated',
        details: ['Date de naissance : 03/04/2014 → 04/03/2014', 'Ville : Plumeville → Filetbourg'],
      },
    ])
    await imported(file)
    expect(await named('Chang')).toMatchObject([
      {
        firstName: 'Éloïse',
        birthDate: '2014-03-04',
        phone: '06 39 98 00 01',
        city: 'Filetbourg',
        postalCode: '67999',
      },
    ])
  })

  test("follows a move abroad, keeps an address over a payer's, and twice adds no contact", async () => {
    await imported('Prénom;Nom;Naissance;Email;CP\nMax;Frontière;3/4/1984;max@example.org;67999')
    const file = `Prénom;Nom;Naissance;Nom payeur;Email payeur;CP;Pays;Tél
      Max;Frontière;3/4/1984;Filet;eva@example.org;4051;Suisse;06 39 98 00 01 (mère) / 06 39 98 00 02`
    await imported(file)
    const [max] = await named('Frontière')
    expect(max).toMatchObject({ email: 'max@example.org', postalCode: '4051', country: 'Suisse' })
    expect(max.contacts).toHaveLength(2)
    expect((await imported(file)).total).toBe(0)

    await imported('Prénom;Nom;Naissance;CP\nMaxime;Frontière;3/4/1984;67999')
    const kept = (await named('Frontière'))[1]
    await merge(admin, kept.id, max.id)
    expect((await named('Frontière')).map(({ postalCode, country }) => [postalCode, country])).toEqual([
      ['67999', undefined],
    ])
  })

  test('leaves a profile that its holder keeps', async () => {
    const person = await club.person({ firstName: 'Maud', lastName: 'Autonome', birthDate: '1990-01-02', city: 'Ici' })
    const file = 'Prénom;Nom;Naissance;Ville;Email;Licence\nMaud;Autonome;2/1/1990;Ailleurs;autre@example.org;4301'
    expect((await preview(file)).items[0].warnings).toEqual([expect.stringContaining('« Ici » est conservé')])
    await imported(file)
    expect(await named('Autonome')).toMatchObject([{ city: 'Ici', version: 1 }])
    expect((await person.call('GET /api/me/licences')).items[0].licence.number).toBe('00004301')
  })

  test('gives nothing of a child to an account that only typed their name, unless the row has its address', async () => {
    const [stranger, parent] = [await club.person(), await club.newcomer()]
    const typed = { lastName: 'Visée', birthDate: '2015-02-03' }
    const inventedId = await addChild([stranger], { ...typed, firstName: 'Lou' })
    const ownId = await addChild([parent], { ...typed, firstName: 'Max' })
    const file = `Prénom;Nom;Naissance;Adresse;Licence;Email\nLou;Visée;3/2/2015;3 rue Cachée;4302;\nMax;Visée;3/2/2015;3 rue Cachée;4303;${parent.email}`

    expect((await preview(file)).items).toMatchObject([
      { outcome: 'new', warnings: [expect.stringContaining('Un compte absent du fichier a saisi ce nom')] },
      { outcome: 'updated' },
    ])
    await imported(file)

    expect(await stranger.call('GET /api/me/members/{id}', { params: { id: inventedId } })).not.toHaveProperty(
      'address',
    )
    expect((await stranger.call('GET /api/me/licences')).items[1].licence).toBeNull()
    expect((await parent.call('GET /api/me/licences')).items[1]).toMatchObject({
      id: ownId,
      licence: { number: '00004303' },
    })
  })

  test('of the old spreadsheet again brings back nobody who was merged or erased, and says so', async () => {
    const file = 'Prénom;Nom;Naissance\nYann;Reprise;1/1/1980\nYan;Reprise;1/1/1980\nEva;Reprise;2/2/1982\nIda;Reprise;'
    await imported(file)
    const ids = Object.fromEntries((await named('Reprise')).map(({ firstName, id }) => [firstName, id]))
    await merge(admin, ids.Yann, ids.Yan)
    for (const id of [ids.Eva, ids.Ida]) await erase(admin, id)
    await club.stream.idle()

    const erased = { outcome: 'skipped', details: [expect.stringContaining('a effacé une personne de ce nom')] }
    expect((await preview(`${file}\nEva;Reprise;3/3/2013`)).items).toMatchObject([
      { outcome: 'unchanged' },
      { outcome: 'skipped', details: ['Doublon déjà fusionné avec Yann Reprise'] },
      erased,
      erased,
      { outcome: 'new' },
    ])
    await imported(file)
    expect(await named('Reprise')).toMatchObject([{ firstName: 'Yann' }])
  })

  test('does not bring back a guardian or a contact whom the club has removed', async () => {
    const [guardian, contact] = [await club.person(), club.newEmail()]
    const file = `Nom;Prénom;Naissance;Email;Email parent\nRetrait;Lou;03/04/2014;${guardian.email};${contact}`
    await imported(file)
    const [{ id, guardianIds }] = await named('Retrait')
    expect(guardianIds).toEqual([guardian.accountId])
    await admin.call('DELETE /api/members/{id}/guardians/{accountId}', {
      params: { id, accountId: guardian.accountId },
    })
    await saveUser(admin, await findUser(admin, id), { contacts: [] })

    expect((await preview(file)).items).toMatchObject([
      { outcome: 'unchanged', warnings: [expect.stringContaining(guardian.email), expect.stringContaining(contact)] },
    ])
  })

  test("does not choose between namesakes, nor give one member another's licence", async () => {
    const header = 'Prénom;Nom;Naissance;Licence'
    await imported(
      `${header}\nJean;Pareil;1/1/1960;4401\nJean;Pareil;1/1/1990;\nLéa;Pareil;1/1/2010;4402\nLou;Pareil;1/1/2010;`,
    )
    const outcome = async (row) => {
      const [{ outcome, details, warnings }] = (await preview(`${header}\n${row}`)).items
      return [outcome, ...details, ...warnings].join(' | ')
    }
    expect(await outcome('Jean;Pareil;;')).toMatch(/^refused \| Des homonymes/)
    expect(await outcome('Jean;Pareil;;4401')).toBe('unchanged')
    expect(await outcome('Jean;Pareil;;4403')).toMatch(/^updated .* Reconnu par son nom seul/)
    expect(await outcome('Jean;Pareil;1/1/2020;')).toMatch(/^new \| Un homonyme existe déjà/)
    expect(await outcome('Paul;Autre;1/1/1960;4401')).toBe('refused | La licence 00004401 est celle de Jean Pareil')
    expect(await outcome('Lou;Pareil;1/1/2010;4402')).toBe('refused | La licence 00004402 est celle de Léa Pareil')
    expect(await outcome('Léa;Pareil;1/1/2010;4404')).toBe('updated | Numéro de licence : 00004402 → 00004404')
  })

  test('is refused with a stale preview, no name column or a lost upload', async () => {
    const file = 'Prénom;Nom;Naissance\nZoé;Devancée;3/4/2014'
    const { fingerprint } = await preview(file)
    await admin.call('POST /api/members', { body: { firstName: 'Zoé', lastName: 'Devancée', birthDate: '2014-04-03' } })
    const refusal = async (sent) => (await admin.send('POST /api/imports', sent)).body
    expect((await refusal(await source(file, { fingerprint }))).code).toBe('stale_preview')
    expect((await refusal(await source('A;B\nC;D'))).message).toContain('Aucune colonne')
    expect((await refusal({ body: { uploadId: 'upl_lost' } })).message).toContain("n'a pas été reçu")
    expect((await (await club.person()).send('POST /api/uploads', { body: { purpose: 'sheet' } })).status).toBe(403)
  })

  test('pages a preview that would not fit one reply', async () => {
    const bad = 'x'.repeat(81)
    const sent = await source(
      ['Prénom;Nom;Naissance;Email;Licence', ...Array(4000).fill(Array(5).fill(bad).join(';'))].join('\n'),
    )
    const first = await admin.call('POST /api/imports/preview', sent)
    const second = await admin.call('POST /api/imports/preview', { body: { ...sent.body, cursor: first.cursor } })
    expect(second.items[0].line).toBe(first.items.at(-1).line + 1)
    expect([first.items.length + second.items.length, second.cursor]).toEqual([4000, undefined])
  })
})

describe("Poona's exports", () => {
  const year = seasonAt(new Date()) % 100
  const [season, lastSeason] = [`${year}-${year + 1}`, `${year - 1}-${year}`]
  const daysAgo = (days) => formatDate(new Date(Date.now() - days * 86_400_000)).replaceAll('/', '-')
  const quoted = (row) => row.replace(/[^;]+/g, '"$&"')
  const members = [
    'Saison;Adhérent validé;Sexe;Nom;Prénom;Licence;Date naissance;Email;Tél. du contact 1;Tarif;Etat de dossier;Nom du contact 1;Email du contact 1',
    quoted(`${lastSeason};Oui;F;POONA;Zoé;00004501;03-04-2014;ancien@example.org;;Jeune;Dossier finalisé;;`),
    quoted(
      `${season};Oui;F;POONA;Zoé;00004501;03-04-2014;zoe@example.org;+33639980002;Jeune;Dossier finalisé;POONA Anne;anne@example.org`,
    ),
    quoted(`${season};Oui;H;POONA;Max;00004502;05-06-1980;;;Loisir;Dossier finalisé;;`),
    quoted(`${season};Non;H;POONA;Parti;;05-06-1981;;;Loisir;Dossier annulé;;`),
  ].join('\n')
  const competitors = (day, singles) =>
    [
      'Sexe;Nom;Prénom;Licence;Saison;Catégorie;;ELO simple Classement;ELO simple rang;ELO simple CPPH;ELO double Classement;ELO double rang;ELO double CPPH;ELO mixte Classement;ELO mixte rang;ELO mixte CPPH;Muté',
      `"F";"POONA";"Zoé";"00004501";"${season}";"Minime 1";${day};"${singles}";"12";"900";"P10";"13";"800";"NC";"";"";"Non muté"`,
      `"H";"POONA";"Max";"00004502";"${season}";"Veteran 3";${day};"";"";"";"";"";"";"";"";"";"Non muté"`,
    ].join('\n')

  test('give members, contacts, licences and rankings to a club with no token', async () => {
    expect((await preview(members)).layout.kind).toBe('poona-members')
    expect((await imported(members)).counts).toMatchObject({ new: 2, skipped: 2, refused: 0 })
    expect((await imported(competitors(daysAgo(7), 'D9'))).counts).toMatchObject({ new: 0, updated: 2 })

    const [zoe, max] = await named('POONA')
    expect(zoe).toMatchObject({
      gender: 'female',
      birthDate: '2014-04-03',
      email: 'zoe@example.org',
      contacts: [{ name: 'POONA Anne', email: 'anne@example.org', phone: '+33639980002' }],
    })
    expect(await getLicence(zoe.id)).toMatchObject({
      source: 'poona',
      seasons: { [seasonAt(new Date()) - 1]: 'valid', [seasonAt(new Date())]: 'valid' },
      category: 'Minime 1',
      rankings: { singles: 'D9', doubles: 'P10', mixed: 'NC' },
    })
    expect((await getLicence(max.id)).rankings).toEqual({ singles: null, doubles: null, mixed: null })

    for (const file of [members, competitors(daysAgo(7), 'D9'), competitors(daysAgo(14), 'P11')])
      expect((await imported(file)).total).toBe(0)
    await imported(competitors(daysAgo(0), 'D8'))
    expect((await getLicence(zoe.id)).rankings.singles).toBe('D8')
  })
})

describe('the command line', () => {
  const good = 'Prénom;Nom;Naissance;Licence\nZoé;Terminal;3/4/2014;123456'
  const [bad, errors] = [`${good}\nMax;;;`, [{ line: 3, message: 'Le nom manque' }]]

  async function run(runner, command, text) {
    const folder = await mkdtemp(join(tmpdir(), 'volant-'))
    onTestFinished(() => rm(folder, { recursive: true }))
    await writeFile(join(folder, 'members.csv'), text)
    const { code, stdout } = await runner(['members', command, join(folder, 'members.csv')])
    return { code, ...JSON.parse(stdout) }
  }

  test('check prints the members and the errors, and exits 1 if there are any', async () => {
    const members = [
      { firstName: 'Zoé', lastName: 'Terminal', birthDate: '2014-04-03', email: null, licenceNumber: '00123456' },
    ]
    expect(await run(volant, 'check', good)).toEqual({ code: 0, members, errors: [] })
    expect(await run(volant, 'check', bad)).toEqual({ code: 1, members, errors })
  })

  test('import writes the sound rows', async () => {
    expect(await run(volantOnStack, 'import', bad)).toMatchObject({ code: 1, new: 1, refused: 1, invited: 0, errors })
    expect(await named('Terminal')).toHaveLength(1)
  })
})
