import { expect, test } from 'vitest'
import { createTeam, TEAM } from '#server/site/articles/fixtures'
import { changeSettings } from '#server/site/pages/settings/fixtures'
import { testClub } from '#testing/vitest'

const club = await testClub()
const { admin } = club
const edit = (team, changes) => admin.send('PUT /api/teams/{id}', { params: team, body: { ...team, ...changes } })

test('visitors see the teams in French order', async () => {
  for (const name of ['Filles', 'Équipe 10', 'équipe 2', 'Anciens']) await createTeam(admin, { name })
  const { items } = await club.visitor.call('GET /api/public/teams')
  expect(items.map(({ name }) => name)).toEqual(['Anciens', 'équipe 2', 'Équipe 10', 'Filles'])
})

test('of two edits of one version one is refused, and a deleted team does not come back', async () => {
  const team = await createTeam(admin)
  const answers = await Promise.all(['A', 'B'].map((name) => edit(team, { name })))
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409])
  await admin.call('DELETE /api/teams/{id}', { params: team })
  expect((await edit(team, { version: 2 })).status).toBe(404)
})

test('a division comes from the settings, and a team keeps one that leaves them', async () => {
  const team = await createTeam(admin)
  await changeSettings(admin, { divisions: ['Nationale 3'] })
  const refusal = async (body) => (await admin.send('POST /api/teams', { body })).body.fields
  expect(await refusal({})).toEqual({ name: 'Le nom est requis', division: 'La division est requise' })
  expect(await refusal(TEAM)).toEqual({ division: 'Divisions possibles : Nationale 3' })
  expect((await edit(team, { division: 'Vétérans' })).status).toBe(400)
  expect((await edit(team, { name: 'Renommée' })).body).toMatchObject({ name: 'Renommée', division: 'Régional 1' })
})
