import { expect, test } from 'vitest'
import { createPlan } from '#server/site/articles/fixtures'
import { neckAndNeck } from '#testing/neck-and-neck'
import { testClub } from '#testing/vitest'
import { askToJoin, newApplicant, openPeriod } from './fixtures'

const club = await testClub()
const { admin, visitor } = club
const plan = await createPlan(admin)

const create = (from, to, active = true) =>
  admin.send('POST /api/preinscription-periods', {
    body: { startsAt: `${from}T10:00:00Z`, endsAt: `${to}T10:00:00Z`, active },
  })
const save = (period, changes) =>
  admin.send('PUT /api/preinscription-periods/{id}', { params: period, body: { ...period, ...changes } })
const remove = (period) => admin.send('DELETE /api/preinscription-periods/{id}', { params: period })
const apply = () => admin.send('POST /api/me/preinscriptions', { body: newApplicant(plan) })

test.each([
  [0, 2060],
  [5, 2061],
])('of four overlapping periods created at once, one is, with transactions held %i ms', async (holdMs, year) => {
  const requests = [1, 2, 3, 4].map((day) => () => create(`${year}-06-0${day}`, `${year}-07-01`))
  const answers = await neckAndNeck(club, holdMs, requests)
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409])
})

test('an overlap is refused on creating, activating or moving, naming the other period', async () => {
  const june = (await create('2070-06-01', '2070-07-01')).body
  const message = 'Cette période chevauche la période active du 01/06/2070 12:00 au 01/07/2070 12:00.'
  expect((await create('2070-06-10', '2070-06-11')).body.message).toBe(message)
  const inactive = (await create('2070-05-01', '2070-06-02', false)).body
  expect((await save(inactive, { active: true })).body.message).toBe(message)
  const next = (await create('2070-07-01', '2070-08-01')).body
  expect((await save(next, { startsAt: '2070-06-30T10:00:00Z' })).body.message).toBe(message)

  await save(june, { active: false })
  expect((await save(june, { active: true })).body.code).toBe('stale_version')
  expect((await save(inactive, { active: true })).status).toBe(200)
  expect((await remove(next)).status).toBe(204)
})

test('a period needs its dates in order, and June is for the coming season', async () => {
  expect((await create('2071-06-01', '2071-06-01')).body.fields).toEqual({
    endsAt: 'La date de fin doit être postérieure à la date de début',
  })
  const blank = await admin.send('POST /api/preinscription-periods', { body: {} })
  expect(blank.body.message).toBe('Veuillez remplir tous les champs obligatoires')
  expect((await create('2071-06-01', '2071-06-02')).body.season).toBe(2071)
  expect((await create('2072-01-05', '2072-01-06')).body.season).toBe(2071)
})

test('past and future periods take no form', async () => {
  await create('2020-06-01', '2020-07-01')
  expect(await visitor.call('GET /api/public/preinscriptions/offer')).toEqual({ period: null, plans: [] })
  expect((await apply()).body.code).toBe('no_open_period')
  const body = { people: [newApplicant(plan)], email: club.newEmail() }
  expect((await visitor.send('POST /api/public/preinscriptions', { body })).body.code).toBe('no_open_period')
})

/** Runs `act` between the next request's reads and its write. */
function meanwhile(act) {
  club.dynamo.faults.before = async (operation) => {
    if (operation !== 'TransactWriteItems') return
    club.clearFaults()
    await act()
  }
}

test('a period closed while a form is being saved refuses it, but a link sent earlier still confirms', async () => {
  const period = await openPeriod(admin)
  const token = await askToJoin(club, newApplicant(plan))
  meanwhile(() => save(period, { active: false }))
  expect((await apply()).body.code).toBe('no_open_period')
  expect((await visitor.send('POST /api/public/preinscriptions/confirm', { body: { token } })).status).toBe(200)
})

test('a period that has a form, even one sent this instant, keeps its place and its season', async () => {
  const period = await openPeriod(admin)
  meanwhile(apply)
  expect((await remove(period)).body.code).toBe('period_in_use')
  expect((await save(period, { season: period.season + 1 })).body.code).toBe('period_in_use')
})
