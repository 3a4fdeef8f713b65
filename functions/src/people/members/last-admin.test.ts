import { expect, test } from 'vitest'
import { testClub } from '#testing/vitest'
import { getAdminAccounts } from '../records'
import { actOn, erase, findUser, saveUser } from './fixtures'

const club = await testClub()
let admin = club.admin

const REMOVALS = {
  demote: (actor, user) => saveUser(actor, user, { roles: [] }),
  suspend: (actor, user) => actOn(actor, user.account.id, 'suspend'),
  delete: (actor, user) => erase(actor, user.id),
}

test.each([
  ['demote', 'demote'],
  ['suspend', 'suspend'],
  ['delete', 'delete'],
  ['demote', 'delete'],
])('of the last two admins, who %s and %s each other at once, one remains', async (first, second) => {
  const pair = [admin, await club.person({ roles: ['admin'] })]
  const [one, other] = await Promise.all(pair.map(({ memberId }) => findUser(admin, memberId)))
  // Neither writes until both have decided, so that only the write's condition can stop one.
  let release
  const decided = new Promise((resolve) => (release = resolve))
  let writers = 0
  club.dynamo.faults.holdMs = 10
  club.dynamo.faults.before = (operation) => {
    if (operation !== 'TransactWriteItems') return
    if (++writers === 2) release()
    return decided
  }

  const answers = await Promise.all([REMOVALS[first](pair[0], other), REMOVALS[second](pair[1], one)])

  expect(answers.map(({ status, body }) => body?.code ?? status).toSorted()).toEqual([204, 'last_admin'])
  admin = pair[answers.findIndex(({ status }) => status === 204)]
  expect(await getAdminAccounts()).toMatchObject([{ id: admin.accountId, status: 'active', roles: ['admin'] }])
  await club.stream.idle()
})

test('the last admin cannot leave, even after inviting another who has not signed in', async () => {
  const body = { firstName: 'Nina', lastName: 'Lob', email: club.newEmail(), roles: ['admin'] }
  await admin.call('POST /api/accounts', { body })
  const self = await findUser(admin, admin.memberId)

  for (const remove of Object.values(REMOVALS)) expect((await remove(admin, self)).body.code).toBe('last_admin')

  expect(await findUser(admin, admin.memberId)).toEqual(self)
})
