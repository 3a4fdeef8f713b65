import { describe, expect, test } from 'vitest'
import { dynamoError } from '#local/stand-ins/dynamo-engine'
import { put, transact, update } from '#platform/writes'
import { addChild } from '#server/people/cast'
import { sweep } from '#server/people/members/fixtures'
import { accountKey, getMember, memberItem } from '#server/people/records'
import { createPlan } from '#server/site/articles/fixtures'
import { formatDate, parisDate } from '#shared/platform/format'
import { allowedMedia } from '#shared/season/memberships/checklist-rules'
import { goBackTo } from '#testing/clock'
import { neckAndNeck } from '#testing/neck-and-neck'
import { pdfText } from '#testing/pdf'
import { testClub } from '#testing/vitest'
import { askToJoin, openPeriod } from '../../enrolment/fixtures'
import { checklistPath, storeEnrolled, storeMemberships, THIS_SEASON } from './fixtures'
import { holdings } from './holdings'

const club = await testClub()
const { admin } = club
const today = parisDate(new Date())
const CERTIFICATE = 'GET /api/members/{id}/checklists/{season}/certificate'

const young = (firstName, more = {}) => ({
  firstName,
  lastName: 'Cœur',
  birthDate: `${THIS_SEASON - 10}-03-04`,
  ...more,
})

async function enrolledChild(guardians, firstName = 'Zoé', membership = {}) {
  const id = await addChild(guardians, young(firstName))
  await storeMemberships([id], membership)
  return id
}

const list = async (season = THIS_SEASON) => (await admin.call('GET /api/checklists', { query: { season } })).items
const rowOf = async (id, season = THIS_SEASON) => (await list(season)).find((row) => row.id === id)
const own = async (person) => (await person.call('GET /api/me/checklists')).items

async function write(key, person, id, body) {
  return person.send(key, { params: checklistPath(id), body: { version: (await rowOf(id))?.version ?? 0, ...body } })
}
const sign = (person, id, body) => write('PUT /api/me/members/{id}/checklists/{season}', person, id, body)
const onPaper = (id, body) => write('PUT /api/members/{id}/checklists/{season}', admin, id, body)

describe('a checklist', () => {
  test("fills up with a parent's signatures, a payment and a licence", async () => {
    const parent = await club.person({ firstName: 'Anne', lastName: 'Cœur' })
    const id = await enrolledChild([parent], 'Zoé', { paidCents: 120_00 })
    expect(await own(parent)).toMatchObject([
      { id, canSign: true, category: { name: 'Benjamin 1' }, missing: ['health', 'parental', 'image', 'licence'] },
    ])

    const body = { attestsHealth: true, answers: ['asthme'], parental: { leavesAlone: true }, image: { media: [] } }
    expect((await sign(parent, id, body)).status).toBe(204)
    const enter = (version, seasons) =>
      admin.call('PUT /api/members/{id}/licence', { params: { id }, body: { number: '71', seasons, version } })
    const { season } = await rowOf(id)
    await enter(0, [{ season: season - 1, state: 'valid' }])
    expect(await rowOf(id)).toMatchObject({ licenceStatus: 'expired', missing: ['licence'] })
    await enter(1, [{ season, state: 'valid' }])

    const signature = { date: today, signer: { name: 'Anne Cœur' } }
    expect(await rowOf(id)).toMatchObject({
      health: { ...signature, kind: 'attestation' },
      parental: { ...signature, leavesAlone: true },
      image: [{ ...signature, media: [] }],
      licenceNumber: '00000071',
      missing: [],
    })
    await sign(parent, id, { parental: null })
    expect((await rowOf(id)).missing).toEqual(['parental'])
  })

  test('tells a family whether it can pre-inscribe, and who has done so', async () => {
    const parent = await club.person()
    const [id] = [await addChild([parent], young('Zoé')), await addChild([parent], young('Tom'))]
    const joining = async () => (await parent.call('GET /api/me/checklists')).joining
    expect(await joining()).toMatchObject({ isOpen: false, preinscribedIds: [] })

    const { season } = await openPeriod(admin)
    const token = await askToJoin(club, { ...young('Zoé'), planId: (await createPlan(admin)).id }, parent.email)
    await club.visitor.call('POST /api/public/preinscriptions/confirm', { body: { token } })
    expect(await joining()).toEqual({ season, isOpen: true, preinscribedIds: [id] })
  })

  test('asks no parental consent of an adult, except for a season that they ended as a minor', async () => {
    const person = await club.person({ birthDate: `${THIS_SEASON - 18}-09-01` })
    for (const season of [THIS_SEASON, THIS_SEASON - 1, THIS_SEASON - 2])
      await storeMemberships([person.memberId], { season })
    await storeMemberships([person.memberId], { season: THIS_SEASON + 1, cancelledAt: today })

    expect((await own(person)).map(({ season, missing }) => [season, missing.includes('parental')])).toEqual([
      [THIS_SEASON, false],
      [THIS_SEASON - 1, true],
    ])
    expect((await sign(person, person.memberId, { parental: { leavesAlone: true } })).status).toBe(400)
  })

  test('is signed by no stranger, no minor, and no parent of an adult who has a login', async () => {
    const [parent, teenager, adult] = [await club.person(), await club.person(young('Tom')), await club.person()]
    const id = await enrolledChild([parent])
    await storeMemberships([teenager.memberId, adult.memberId])
    await transact([
      put(memberItem({ ...(await getMember(adult.memberId)), guardianIds: [parent.accountId] })),
      update(accountKey(parent.accountId), 'SET memberIds = list_append(memberIds, :id)', {
        values: { id: [adult.memberId] },
      }),
    ])
    const body = { attestsHealth: true }

    expect((await sign(adult, id, body)).status).toBe(404)
    expect((await sign(parent, parent.memberId, body)).status).toBe(404)
    expect((await sign(teenager, teenager.memberId, body)).body.message).toContain('signé par un parent')
    expect((await sign(parent, adult.memberId, body)).body.message).toContain('signe son dossier lui-même')
    expect((await own(parent)).map(({ canSign }) => canSign)).toEqual([true, false])
  })

  test("keeps each parent's answer on pictures, which replaces one on paper", async () => {
    const [mother, father] = [await club.person(), await club.person()]
    const id = await enrolledChild([mother, father])
    await onPaper(id, { image: { date: today, media: [] } })
    await sign(mother, id, { image: { media: ['club', 'social'] } })
    await sign(father, id, { image: { media: ['press'] } })
    await sign(father, id, { image: { media: ['club', 'press'] } })

    const { image } = await rowOf(id)
    expect(image.map(({ signer }) => signer.id)).toEqual([mother.accountId, father.accountId])
    expect(allowedMedia(image)).toEqual(['club'])
  })

  test('takes what came on paper, leaves the rest, and refuses an impossible date', async () => {
    const parent = await club.person()
    const id = await enrolledChild([parent])
    await sign(parent, id, { parental: { leavesAlone: false } })
    const certificate = (date) => onPaper(id, { health: { kind: 'certificate', date } })

    expect((await certificate('2199-01-01')).body.fields).toEqual({ 'health.date': 'Cette date est dans le futur' })
    expect((await certificate(`${THIS_SEASON}-02-28`)).body.message).toContain(`01/03/${THIS_SEASON} ou après`)
    await certificate(`${THIS_SEASON}-03-01`)
    await sign(parent, id, { attestsHealth: true })

    const { health, parental } = await rowOf(id)
    expect(health).toEqual({ kind: 'certificate', date: `${THIS_SEASON}-03-01` })
    expect(parental.signer.id).toBe(parent.accountId)
    await onPaper(id, { health: null })
    expect((await rowOf(id)).missing).toContain('health')
  })

  test('takes one of two edits made at once, and tells the other', async () => {
    const parent = await club.person()
    const id = await enrolledChild([parent])
    for (const round of [1, 2]) {
      const answers = await neckAndNeck(club, 20, [
        () => sign(parent, id, { image: { media: ['club'] } }),
        () => onPaper(id, { image: { date: today, media: [] } }),
      ])
      expect(answers.map(({ status }) => status).toSorted()).toEqual([204, 409])
      expect((await rowOf(id)).version).toBe(round)
    }
  })

  test('is read, merged and erased with its member', async () => {
    const parent = await club.person({ firstName: 'Anne', lastName: 'Cœur' })
    const [kept, duplicate] = [await enrolledChild([parent]), await enrolledChild([parent], 'Zoey')]
    await onPaper(kept, {
      health: { kind: 'certificate', date: `${THIS_SEASON}-08-01` },
      parental: { date: today, leavesAlone: false },
    })
    await sign(parent, duplicate, { attestsHealth: true, image: { media: ['press'] } })

    await holdings.merge(duplicate, kept)
    await holdings.merge(duplicate, kept)
    const rows = async (id) => (await holdings.read(id))['Pièces du dossier']
    expect(await rows(duplicate)).toEqual([])
    expect(await rows(kept)).toMatchObject([
      { Pièce: 'Santé', Réponse: 'Attestation', Date: today, Signature: 'Anne Cœur' },
      { Pièce: 'Autorisation parentale', Signature: 'Sur papier' },
      { Pièce: "Droit à l'image", Réponse: 'Presse locale' },
    ])
    await holdings.erase({ memberId: kept })
    expect(await rows(kept)).toEqual([])
  })
})

describe('a reminder', () => {
  const remind = (season, pieces) => admin.call('POST /api/checklists/reminders', { body: { season, pieces } })
  const preview = (season, pieces) => admin.call('POST /api/checklists/reminders/preview', { body: { season, pieces } })

  test('gives a family one mail, with what each lacks of the pieces asked for', async () => {
    const season = 2040
    const [parent, noted, settled] = [await club.person(), club.newEmail(), club.newEmail()]
    await enrolledChild([parent], 'Zoé', { season, paidCents: 80_00 })
    const tom = await enrolledChild([parent], 'Tom', { season, paidCents: 120_00 })
    await storeEnrolled([young('Lou', { contacts: [{ email: noted }] }), young('Max')], { season })
    const adult = { firstName: 'Ève', lastName: 'Lob', birthDate: '1980-01-01', email: settled }
    const [eve] = await storeEnrolled([adult], { season, paidCents: 120_00 })

    const pieces = ['payment', 'parental']
    expect(await preview(season, pieces)).toMatchObject({ mailCount: 2, unreachable: [{ firstName: 'Max' }] })
    await remind(season, pieces)

    const [mail, ...more] = await club.mailsTo(parent.email)
    expect(more).toEqual([])
    expect(mail.body.text).toContain(
      "Zoé Cœur\n– 40,00\u00a0€ de cotisation à régler\n– l'autorisation parentale\n\nTom Cœur\n– l'autorisation parentale\n\n",
    )
    expect(mail.body.text).toContain('/membership')
    expect((await club.mailsTo(noted))[0].body.text).toContain('/register')
    expect(await club.mailsTo(settled)).toEqual([])
    expect(await rowOf(tom, season)).toMatchObject({ remindedAt: expect.any(String), version: 0 })
    expect((await rowOf(eve, season)).remindedAt).toBeUndefined()
    expect(await remind(season, ['health'])).toEqual({ mailCount: 1, alreadyMailedCount: 2 })
  })

  test('goes only to the members that it names', async () => {
    const [season, emails] = [2043, [club.newEmail(), club.newEmail()]]
    const [shown] = await storeEnrolled(
      emails.map((email, index) => young(`N${index}`, { email })),
      { season },
    )
    const send = (memberIds) =>
      admin.call('POST /api/checklists/reminders', { body: { season, pieces: ['health'], memberIds } })
    expect((await send([])).mailCount).toBe(0)
    expect((await send([shown, 'mbr_gone'])).mailCount).toBe(1)
    expect([(await club.mailsTo(emails[0])).length, (await club.mailsTo(emails[1])).length]).toEqual([1, 0])
  })

  test('reaches 150 families once each, though clicked twice and interrupted', async () => {
    const season = 2041
    const emails = Array.from({ length: 150 }, club.newEmail)
    await storeEnrolled(
      emails.map((email, index) => young(`N${index}`, { email })),
      { season },
    )
    const counts = async () => {
      await club.stream.idle()
      const all = (await club.ses.store()).emails.flatMap(({ destination }) => destination.to)
      return emails.map((email) => all.filter((to) => to === email).length)
    }
    let queued = 0
    club.dynamo.faults.before = (operation, input) => {
      const isReminder = operation === 'TransactWriteItems' && JSON.stringify(input).includes('remindedAt')
      if (isReminder && ++queued > 30) throw dynamoError('ResourceNotFoundException', 'down')
    }

    await Promise.all([remind(season, ['health']), remind(season, ['health'])])
    expect(new Set(await counts())).toEqual(new Set([0, 1]))
    club.clearFaults()
    await sweep(club)

    expect(await counts()).toEqual(Array(150).fill(1))
    expect(await preview(season, ['health'])).toMatchObject({ mailCount: 0, alreadyMailedCount: 150 })
  }, 120_000)

  test('names 150 members who share one address in one mail', async () => {
    const [season, email] = [2042, club.newEmail()]
    await storeEnrolled(
      Array.from({ length: 150 }, (_, index) => young(`N${index}`, { email })),
      { season },
    )
    await remind(season, ['image'])

    expect((await club.mailsTo(email)).map(({ body }) => body.text.split('– votre choix').length - 1)).toEqual([150])
    expect((await list(season)).filter(({ remindedAt }) => remindedAt)).toHaveLength(150)
  })
})

describe('a payment certificate', () => {
  test('of someone who left shows what the club kept, and no negative share', async () => {
    const parent = await club.person()
    const memberId = await addChild([parent], young('Lou'))
    const { id: planId } = await createPlan(admin, { priceCents: 120_00, category: 'youth' })
    const payments = [
      { means: 'voucher', amountCents: 70_00 },
      { means: 'cash', amountCents: 50_00 },
    ]
    await admin.call('POST /api/memberships', {
      body: { season: THIS_SEASON, people: [{ memberId, planId }], payments },
    })
    await admin.call('POST /api/memberships/{season}/{memberId}/cancel', {
      params: { season: String(THIS_SEASON), memberId },
      body: { version: 1, refund: { amountCents: 70_00, means: 'transfer', reason: 'Déménagement' } },
    })

    const text = await pdfText((await parent.call(CERTIFICATE, { params: checklistPath(memberId) })).url)
    expect(text).toMatch(/a adhéré au club.*annuler son adhésion le.*la somme de 50,00 €/)
    expect(text).toContain('Total réglé 50,00 € Hors aides et bons : 0,00 €')
  })

  test("shows one child's share of what the family paid, and no reason for a discount", async () => {
    // At midnight it is still the day before in UTC: a cheque due today is not one to cash later.
    goBackTo(today)
    const parent = await club.person({ firstName: 'Anne', lastName: 'Cœur' })
    const [zoe, tom] = [
      await addChild([parent], young('Zoé', { gender: 'female' })),
      await addChild([parent], young('Tom')),
    ]
    const { id: planId } = await createPlan(admin, { name: 'Jeunes', priceCents: 120_00, category: 'youth' })
    const discount = { amountCents: 20_00, reason: 'Difficultés passagères' }
    await admin.call('POST /api/memberships', {
      body: {
        season: THIS_SEASON,
        people: [
          { memberId: zoe, planId, discount },
          { memberId: tom, planId },
        ],
        payments: [
          { means: 'pass-sport', amountCents: 70_00, beneficiary: 0, reference: '26-AAAA-BBBB' },
          { means: 'cheque', amountCents: 100_00 },
        ],
      },
    })

    const text = await pdfText((await parent.call(CERTIFICATE, { params: checklistPath(zoe) })).url)
    expect(text).toContain(`Zoé Cœur, née le 04/03/${THIS_SEASON - 10}, est membre`)
    expect(text).toContain('la somme de 90,00 €. Il reste 10,00 € à régler.')
    expect(text).toContain('Réduction -20,00 € Montant de la cotisation 100,00 €')
    expect(text).toContain(`${formatDate(today)} · Chèque 20,00 € Total réglé 90,00 € Hors aides et bons : 20,00 €`)
    expect(text).toContain('remise à Anne Cœur')
    expect(text).not.toMatch(/Difficultés|Tom/)
  })

  test('is for the family and the money roles, once something is paid', async () => {
    const parent = await club.person()
    const [paid, unpaid] = [
      await enrolledChild([parent], 'Zoé', { paidCents: 1 }),
      await enrolledChild([parent], 'Tom'),
    ]
    const statusFor = async (person, params) => (await person.send(CERTIFICATE, { params })).status

    expect(await statusFor(await club.person({ roles: ['treasurer'] }), checklistPath(paid))).toBe(200)
    expect(await statusFor(await club.person({ roles: ['coach'] }), checklistPath(paid))).toBe(404)
    expect(await statusFor(parent, checklistPath(unpaid))).toBe(409)
    expect(await statusFor(parent, { id: paid, season: 'hier' })).toBe(404)
  })
})
