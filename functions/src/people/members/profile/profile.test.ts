import { expect, test } from 'vitest'
import { testClub } from '#testing/vitest'
import { addChild } from '../../cast'
import { getMember } from '../../records'

const club = await testClub()
const read = (caller, id = caller.memberId) => caller.send('GET /api/me/members/{id}', { params: { id } })
const save = (caller, body) => caller.send('PUT /api/me/members/{id}', { params: { id: body.id }, body })

test('an invited person completes their profile, and is told each field that is wrong', async () => {
  const person = await club.person({ birthDate: undefined, gender: undefined, phone: undefined, city: undefined })
  const { body: before } = await read(person)
  const isComplete = async () => (await person.call('GET /api/dashboard')).isProfileComplete
  expect([before.isComplete, await isComplete()]).toEqual([false, false])

  const typed = { ...before, birthDate: '2012-01-01', gender: 'other' }
  expect((await save(person, { ...typed, birthDate: '2012-02-31', postalCode: '679' })).body.fields).toEqual({
    birthDate: "Cette date n'existe pas",
    postalCode: 'Format de code postal invalide',
  })
  expect((await save(person, { ...typed, city: ' ' })).body.fields).toEqual({
    phone: 'Le téléphone est requis',
    city: 'La ville est requise',
  })

  const { body: saved } = await save(person, { ...typed, phone: '06 39 98 00 01', city: ' Plumeville ' })
  expect(saved).toMatchObject({ birthDate: '2012-01-01', city: 'Plumeville', version: 2, isComplete: true })
  expect([(await read(person)).body, await isComplete()]).toEqual([saved, true])
})

test("a parent edits their child, whose contact details are optional; nobody else's account does", async () => {
  const [parent, stranger] = [await club.person(), await club.person()]
  const details = { firstName: 'Léo', lastName: 'Volant', birthDate: '2016-05-05', phone: '06 39 98 00 02' }
  const id = await addChild([parent], details)
  const edit = { ...(await read(parent, id)).body, gender: 'male', phone: '', guardianIds: [stranger.accountId] }

  for (const other of [stranger, club.admin])
    for (const { status, body } of [await read(other, id), await save(other, edit)])
      expect([status, body.message]).toEqual([404, 'Profil non trouvé'])

  expect((await save(parent, edit)).body).toMatchObject({ hasLogin: false, isComplete: true })
  const stored = await getMember(id)
  expect([stored.phone, stored.gender, stored.guardianIds]).toEqual([undefined, 'male', [parent.accountId]])
})

test.each([0, 15])('of edits made at once from one version, one is kept (writes held %i ms)', async (holdMs) => {
  const person = await club.person()
  const { body } = await read(person)
  club.dynamo.faults.holdMs = holdMs
  const answers = await Promise.all(['A', 'B', 'C', 'D'].map((city) => save(person, { ...body, city })))
  expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 409, 409, 409])
  expect((await read(person)).body).toEqual(answers.find(({ status }) => status === 200).body)
})

test('an account changes a name or a birth date five times a day, and the rest at will', async () => {
  const person = await club.person()
  const edit = async (changes) => (await save(person, { ...(await read(person)).body, ...changes })).status
  const statuses = []
  for (const day of [1, 2, 3, 4, 5, 6]) statuses.push(await edit({ birthDate: `2014-01-0${day}` }))
  statuses.push(await edit({ lastName: 'Autre' }), await edit({ city: 'Smashbourg' }))
  expect(statuses).toEqual([200, 200, 200, 200, 200, 429, 429, 200])
})

test('a foreign postcode is kept as typed, and needs its country', async () => {
  const person = await club.person()
  const params = { id: person.memberId }
  const abroad = { ...(await person.call('GET /api/me/members/{id}', { params })), postalCode: 'L-4010' }
  for (const country of [undefined, '', 'France'])
    expect((await save(person, { ...abroad, country })).body.fields).toEqual({
      postalCode: 'Format de code postal invalide',
    })
  const { body } = await save(person, { ...abroad, country: 'Luxembourg' })
  expect(body).toMatchObject({ postalCode: 'L-4010', country: 'Luxembourg', isComplete: true })
  expect((await save(person, { ...body, postalCode: '67 999', country: undefined })).body).not.toHaveProperty('country')
})
