import { afterAll, expect, test } from 'vitest'
import { addChild } from '#server/people/cast'
import { anotherChild } from '#server/people/members/families/fixtures'
import { testClub } from '#testing/vitest'
import { enrol } from '../memberships/fixtures'
import { licensee, startFederation } from './fixtures'
import { getLicence } from './store'

const club = await testClub()
const { admin } = club
const federation = await startFederation(club)
afterAll(federation.close)

const BORN = '2015-03-04'
const numberOf = async (parent, id) =>
  (await parent.call('GET /api/me/licences')).items.find((each) => each.id === id).licence?.number

async function fetchRoster(...licensees) {
  federation.list(licensees)
  await admin.call('POST /api/licences/roster/refresh')
  await club.stream.idle()
}

test('a child whom a known parent adds gets no licence by name until the club enrols them', async () => {
  const parent = await club.person()
  const id = await addChild([parent], { firstName: 'Lou', lastName: 'Visée', birthDate: BORN })
  await fetchRoster(licensee('00000011', ['Lou', 'Visée'], BORN))

  expect([await numberOf(parent, id), await getLicence(id)]).toEqual([undefined, undefined])
  await enrol(admin, { memberId: id })
  expect(await numberOf(parent, id)).toBe('00000011')
})

test("nor does an enrolled child who is given another child's name", async () => {
  const parent = await club.person()
  const params = { id: await addChild([parent], anotherChild()) }
  await enrol(admin, { memberId: params.id })
  const { version } = await parent.call('GET /api/me/members/{id}', { params })
  const body = { firstName: 'Max', lastName: 'Visé', birthDate: BORN, gender: 'male', version }

  await parent.call('PUT /api/me/members/{id}', { params, body })
  await fetchRoster(licensee('00000012', ['Max', 'Visé'], BORN))

  expect(await numberOf(parent, params.id)).toBeUndefined()
})
