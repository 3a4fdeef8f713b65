import { ulid } from 'ulid'
import { expect, test } from 'vitest'
import { audit } from '#platform/audit'
import { put, transact } from '#platform/writes'
import { book, createEvent } from '#server/life/events/fixtures'
import { createEntry } from '#server/money/accounting/fixtures'
import { actOn, erase } from '#server/people/members/fixtures'
import { formatDate } from '#shared/platform/format'
import { testClub } from '#testing/vitest'

const club = await testClub()
const { admin } = club
const read = async (query = {}) => (await admin.call('GET /api/audit', { query })).items
const inWords = ({ actor, label, subjects }) => [actor.name, label, ...subjects.flatMap(({ name }) => name ?? [])]

test('says who did what to whom, under the names of today', async () => {
  const coach = await club.person({ roles: ['coach'], firstName: 'Omar', lastName: 'Drive' })
  const player = await club.person({ firstName: 'Zoé', lastName: 'Cœur' })
  const event = await createEvent(admin)
  await book(coach, event, { memberId: player.memberId })
  await actOn(admin, player.accountId, 'suspend')

  expect((await read()).slice(0, 2).map(inWords)).toEqual([
    ['Alice Smash', "Suspension d'un compte", 'Zoé Cœur'],
    ['Omar Drive', expect.not.stringContaining('/api/'), `Séance du soir du ${formatDate(event.startsAt)}`, 'Zoé Cœur'],
  ])

  for (const { memberId } of [coach, player]) await erase(admin, memberId)

  const lines = await read()
  expect(JSON.stringify(lines)).not.toMatch(/Omar|Zoé/)
  expect(lines[3].actor).toEqual({ id: coach.accountId, name: 'Ancien membre' })
})

test('names what the books hold', async () => {
  const [period] = (await admin.call('GET /api/accounting/periods')).items
  await createEntry(admin, period, { description: 'Buvette' })

  expect(inWords((await read())[0]).slice(2)).toContain('Buvette')
})

test('a period is made of whole days in Paris', async () => {
  const instants = ['2024-06-30T21:59:59.999Z', '2024-06-30T22:00:00.000Z', '2024-07-01T21:59:59.999Z']
  const lines = [...instants, '2024-07-01T22:00:00.000Z'].map((at) => {
    const id = `aud_${ulid(Date.parse(at))}`
    const { Item } = audit({ at, actorId: admin.accountId, action: 'POST /api/gone', subjects: ['constructor'] }).action
    return put({ ...Item, id, sk: id })
  })
  await transact(lines)

  expect(await read({ from: '2024-07-01', to: '2024-07-01' })).toMatchObject([
    { at: instants[2], label: 'POST /api/gone' },
    { at: instants[1] },
  ])
  expect(await read({ from: '1900-01-01', to: '1950-01-01' })).toEqual([])
  const backwards = await admin.send('GET /api/audit', { query: { from: '2024-07-02', to: '2024-07-01' } })
  expect(backwards.body.fields).toHaveProperty('to')
})
