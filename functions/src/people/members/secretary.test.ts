import { expect, test } from 'vitest'
import { upload } from '#local/files'
import { fileClaim } from '#server/money/claims/fixtures'
import { enrol, readMembership, thisSeason } from '#server/season/memberships/fixtures'
import { testClub } from '#testing/vitest'
import { anotherChild, enterMember, merge } from './families/fixtures'
import { actOn, findUser, saveUser } from './fixtures'

const club = await testClub()
const { admin } = club
const secretary = await club.person({ roles: ['secretary'] })
const treasurer = await club.person({ roles: ['treasurer'] })

test.each(['admin', 'treasurer', 'coach'])('a secretary has no way into the account of a %s', async (role) => {
  const [staff, puppet] = [await club.person({ roles: [role] }), await club.person()]
  const [user, params] = [await findUser(admin, staff.memberId), { id: staff.accountId }]
  const guardian = { id: staff.memberId, accountId: puppet.accountId }

  const answers = [
    await secretary.send('PUT /api/accounts/{id}/email', { params, body: { email: club.newEmail() } }),
    await secretary.send('DELETE /api/accounts/{id}/totp', { params }),
    ...(await Promise.all(
      ['invitation', 'approve', 'suspend', 'reactivate'].map((action) => actOn(secretary, staff.accountId, action)),
    )),
    await saveUser(secretary, user, { birthDate: '2015-01-01', contacts: [{ email: puppet.email }] }),
    await secretary.send('PUT /api/members/{id}/guardians/{accountId}', { params: guardian }),
    await secretary.send('DELETE /api/members/{id}/guardians/{accountId}', { params: guardian }),
    await merge(secretary, staff.memberId, puppet.memberId),
    await merge(secretary, puppet.memberId, staff.memberId),
  ]

  expect(answers.map(({ status }) => status)).toEqual(answers.map(() => 403))
  expect(await findUser(admin, staff.memberId)).toEqual(user)
})

test("a secretary's import leaves the record of a member of staff alone", async () => {
  const user = await findUser(admin, treasurer.memberId)
  const file = `Nom;Prénom;Date de naissance;Email responsable 1\n${user.lastName};${user.firstName};${user.birthDate};${secretary.email}`
  const preview = async (staff) =>
    (await staff.call('POST /api/imports/preview', { body: { uploadId: await upload(staff, 'sheet', file) } })).items[0]

  expect(await preview(admin)).toMatchObject({ outcome: 'updated' })
  expect(await preview(secretary)).toMatchObject({
    outcome: 'unchanged',
    warnings: [expect.stringContaining('administrateur')],
  })
})

test('a secretary gives no role, to a member or with an invitation', async () => {
  const user = await findUser(admin, (await club.person()).memberId)
  const body = { firstName: 'Nina', lastName: 'Lob', email: club.newEmail(), roles: ['coach'] }

  expect((await saveUser(secretary, user, { roles: ['coach'] })).status).toBe(403)
  expect((await secretary.send('POST /api/accounts', { body })).status).toBe(403)
  expect((await saveUser(secretary, user, { roles: [], city: 'Ailleurs' })).status).toBe(204)
})

test("a secretary's dashboard shows no order and no claim", async () => {
  await fileClaim(await club.person())

  expect(await admin.call('GET /api/overview')).toMatchObject({
    counts: { pendingClaims: 1 },
    activity: [{ kind: 'claim' }],
  })
  expect(await secretary.call('GET /api/overview')).toMatchObject({ counts: { pendingClaims: 0 }, activity: [] })
})

test('a treasurer gets the names of those who owe or pay, and no birth date', async () => {
  const [enrolledId, otherId] = [await enterMember(admin, anotherChild()), await enterMember(admin, anotherChild())]
  const membership = await enrol(admin, { memberId: enrolledId })
  const seenBy = async (staff) =>
    JSON.stringify([
      await staff.call('GET /api/memberships/choices', { query: { season: thisSeason() } }),
      await staff.call('GET /api/memberships', { query: {} }),
      await readMembership(staff, membership),
    ])
  const found = async (staff) => {
    const text = await seenBy(staff)
    return [enrolledId, otherId, 'birthDate'].filter((wanted) => text.includes(wanted))
  }

  expect(await found(secretary)).toEqual([enrolledId, otherId, 'birthDate'])
  expect(await found(treasurer)).toEqual([enrolledId])
})
