import { expect, test } from 'vitest'
import { addChild } from '#server/people/cast'
import { erase } from '#server/people/members/fixtures'
import { neckAndNeck } from '#testing/neck-and-neck'
import { testClub } from '#testing/vitest'
import { callOff, createEvent, hoursFromNow, readEvent, saveEvent } from '../../events/fixtures'
import { getEvent } from '../../events/store'
import { backdateAsking, enteredMatch, teamAndMatch } from './fixtures'
import { holdings } from './holdings'
import { teamMemberIds } from './rosters'

const club = await testClub()
const { admin } = club
const MATCH = '/api/teams/{id}/matches/{eventId}'

const people = (...names) => Promise.all(names.map((firstName) => club.person({ firstName, lastName: 'Lob' })))
const idsOf = (...persons) => persons.map(({ memberId }) => memberId)
const teamSeenBy = async (caller, { team }) =>
  (await caller.call('GET /api/me/teams')).items.find(({ id }) => id === team.id)
const stateOf = async (match) => (await teamSeenBy(admin, match)).matches[0]
const answer = (caller, { params }, available, memberId = caller.memberId) =>
  caller.send(`PUT ${MATCH}/answers/{memberId}`, { params: { ...params, memberId }, body: { available } })
const pick = async (caller, match, memberIds, changes) =>
  caller.send(`PUT ${MATCH}/lineup`, {
    params: match.params,
    body: { memberIds, version: (await stateOf(match)).version, ...changes },
  })
const setRoster = ({ team }, body) =>
  admin.send('PUT /api/teams/{id}/roster', { params: team, body: { version: 1, ...body } })
const subjectsTo = async ({ email }) => (await club.mailsTo(email)).map(({ subject }) => subject.split(' – ')[0])
const isWelcome = (subject) => /^(Votre équipe|Vous êtes capitaine) :/.test(subject)
const kindsTo = async (person) =>
  (await subjectsTo(person))
    .filter((subject) => !isWelcome(subject))
    .map((subject) => subject.split(/ [:?]/)[0])
    .sort()

test('a new player, a new captain and the former one are told once, and a child through their parent', async () => {
  const [captain, ana, parent] = await people('Cap', 'Ana', 'Parent')
  const childId = await addChild([parent], { firstName: 'Zoé', lastName: 'Lob' })
  const memberIds = [...idsOf(captain, ana), childId]
  const match = await teamAndMatch(admin, memberIds)
  await club.stream.idle()
  for (const version of [1, 2])
    expect((await setRoster(match, { memberIds, captainId: ana.memberId, version })).status).toBe(204)

  const [joined, named] = ['Votre équipe : Équipe 1', 'Vous êtes capitaine : Équipe 1']
  expect(await subjectsTo(captain)).toEqual([named, "Vous n'êtes plus capitaine : Équipe 1"])
  expect(await subjectsTo(ana)).toEqual([joined, named])
  expect(await subjectsTo(parent)).toEqual([joined])
  expect((await club.mailsTo(parent.email))[0].body.text).toMatch(/concerne Zoé[^]*\/my-teams\/tea_/)
  expect(JSON.stringify(await club.mailsTo(ana.email))).not.toContain('Zoé')
})

test('players and parents answer, the captain picks, and only those whose place changes are told', async () => {
  const [captain, ana, bob, parent] = await people('Cap', 'Ana', 'Bob', 'Parent')
  const childId = await addChild([parent], { firstName: 'Zoé', lastName: 'Lob' })
  const match = await teamAndMatch(admin, [...idsOf(captain, ana, bob), childId])
  for (let run = 0; run < 2; run++) await captain.call(`PUT ${MATCH}`, { params: match.params })
  await answer(ana, match, true)
  await answer(parent, match, true, childId)

  await pick(captain, match, [captain.memberId, ana.memberId, childId], { note: 'Départ à 19 h <ici>' })
  await pick(captain, match, [captain.memberId, bob.memberId, childId], { note: 'Départ à 19 h <ici>' })
  expect(await stateOf(match)).toMatchObject({
    answers: { [ana.memberId]: true, [childId]: true },
    pickedIds: [captain.memberId, bob.memberId, childId],
  })
  expect(await kindsTo(captain)).toEqual([])
  expect(await kindsTo(ana)).toEqual(['Composition modifiée', 'Disponible', 'Sélection'])
  expect(await kindsTo(parent)).toEqual(['Disponible', 'Sélection'])
  const mail = (await club.mailsTo(parent.email)).find(({ subject }) => subject.startsWith('Sélection'))
  expect(mail.body.text).toMatch(/concerne Zoé[^]*Départ à 19 h <ici>[^]*\/my-teams\/tea_\w+\/matches\/evt_/)

  await answer(bob, match, false)
  expect((await stateOf(match)).pickedIds).toEqual([captain.memberId, childId])
  expect(await kindsTo(captain)).toEqual(['Désistement'])
  expect((await pick(captain, match, idsOf(bob))).body.code).toBe('player_unavailable')
  expect((await pick(captain, match, idsOf(ana), { version: 1 })).body.code).toBe('stale_version')

  const sheet = await admin.call('GET /api/events/{id}/attendance', { params: match.event })
  expect(sheet.people.map(({ name, status }) => `${name} ${status}`)).toEqual(['Cap Lob picked', 'Zoé Lob picked'])

  await captain.call(`DELETE ${MATCH}`, { params: match.params })
  expect(await stateOf(match)).toBeUndefined()
  expect(await kindsTo(parent)).toContain('Rencontre retirée')
})

test("the captain sees children's names and the rankings; teammates see neither, and others no team", async () => {
  const [captain, mate, parent, stranger] = await people('Cap', 'Mate', 'Parent', 'Stranger')
  const childId = await addChild([parent], { firstName: 'Zoé', lastName: 'Lob', gender: 'female' })
  const licence = { number: '77', rankings: { singles: 'D8' }, version: 0 }
  await admin.call('PUT /api/members/{id}/licence', { params: { id: childId }, body: licence })
  const match = await enteredMatch(admin, [...idsOf(captain, mate), childId])
  const childSeenBy = async (caller) => (await teamSeenBy(caller, match))?.players.find(({ id }) => id === childId)

  expect(await childSeenBy(captain)).toMatchObject({ name: 'Zoé Lob', gender: 'female', rankings: { singles: 'D8' } })
  await parent.call('PUT /api/teams/{id}/matches/{eventId}/answers/{memberId}', {
    params: { ...match.params, memberId: childId },
    body: { available: true },
  })
  const asMate = await teamSeenBy(mate, match)
  expect(asMate.players).toContainEqual({ id: 'young-1', name: 'Jeune du club', isMine: false })
  expect(asMate.matches[0].answers).toEqual({ 'young-1': true })
  expect(JSON.stringify(asMate)).not.toContain(childId)
  expect(await childSeenBy(parent)).toEqual({ id: childId, name: 'Zoé Lob', isMine: true })
  expect(await childSeenBy(stranger)).toBeUndefined()
  expect(JSON.stringify(await readEvent(stranger, match.event))).not.toContain('lineups')

  const refused = [
    await answer(mate, match, true, childId),
    await answer(stranger, match, true),
    await pick(mate, match, idsOf(mate)),
    await mate.send(`DELETE ${MATCH}`, { params: match.params }),
    await mate.send(`POST ${MATCH}/reminder`, { params: match.params }),
  ]
  expect(refused.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403])
  expect((await pick(captain, match, idsOf(stranger))).status).toBe(400)
  expect((await setRoster(match, { memberIds: [childId], captainId: childId })).body.fields.captainId).toMatch(/majeur/)
  expect((await setRoster(match, { memberIds: [], captainId: mate.memberId })).body.message).toMatch(/faire partie/)
  expect((await setRoster(match, { memberIds: ['mem_unknown'] })).status).toBe(400)
  const training = { ...match.params, eventId: (await createEvent(admin)).id }
  expect((await captain.send(`PUT ${MATCH}`, { params: training })).body.code).toBe('not_a_match')
})

test("a captain creates, moves and deletes the team's own matches, and no other event", async () => {
  const [captain, ana] = await people('Cap', 'Ana')
  const { team, params: others } = await enteredMatch(admin, idsOf(captain, ana))
  const body = { title: 'Contre Filetville', ...hoursFromNow(24) }
  const create = (caller, changes) =>
    caller.send('POST /api/teams/{id}/matches', { params: team, body: { ...body, ...changes } })
  const move = (params, version = 1) =>
    captain.send(`PUT ${MATCH}/details`, { params, body: { ...body, location: 'Filetville', version } })
  expect([(await create(ana)).status, (await create(captain, hoursFromNow(-24))).status]).toEqual([403, 400])

  const { id } = (await create(captain)).body
  const params = { id: team.id, eventId: id }
  expect([(await move(params)).status, (await move(params)).status, (await move(others)).status]).toEqual([
    204, 409, 403,
  ])
  expect(await readEvent(ana, { id })).toMatchObject({ typeId: 'match', location: 'Filetville' })
  expect((await teamSeenBy(captain, { team })).matches.map(({ isOwn }) => isOwn)).toEqual([true, false])

  for (const each of [params, others]) await captain.call(`DELETE ${MATCH}`, { params: each })
  const statusOf = async (id) => (await ana.send('GET /api/events/{id}', { params: { id } })).status
  expect([await statusOf(id), await statusOf(others.eventId)]).toEqual([404, 200])
  expect(await kindsTo(ana)).toEqual(['Disponible', 'Disponible', 'Rencontre', 'Rencontre'])
})

test('those who have not answered are asked again, at most once a day', async () => {
  const [captain, prompt, silent] = await people('Cap', 'Prompt', 'Silent')
  const match = await enteredMatch(admin, idsOf(captain, prompt, silent))
  const remind = () => captain.send(`POST ${MATCH}/reminder`, { params: match.params })
  await answer(prompt, match, false)
  expect((await remind()).body.code).toBe('already_asked')
  await backdateAsking(match.event.id)
  expect((await neckAndNeck(club, 20, [remind, remind])).map(({ status }) => status).sort()).toEqual([204, 409])
  expect([await kindsTo(prompt), await kindsTo(silent)]).toEqual([['Disponible'], ['Disponible', 'Disponible']])
})

test('no answer is lost in a rush, nobody is picked as they say no, and one of two roster edits is refused', async () => {
  const [captain, ana, bob] = await people('Cap', 'Ana', 'Bob')
  const match = await enteredMatch(admin, idsOf(captain, ana, bob))
  await neckAndNeck(club, 20, [
    () => pick(captain, match, idsOf(ana)),
    () => answer(ana, match, false),
    () => answer(bob, match, true),
  ])
  expect(await stateOf(match)).toMatchObject({ answers: { [ana.memberId]: false, [bob.memberId]: true } })
  expect((await getEvent(match.event.id)).lineups[0].pickedIds).toEqual([])

  const edits = await neckAndNeck(
    club,
    20,
    [ana, bob].map((one) => () => setRoster(match, { memberIds: idsOf(one) })),
  )
  expect(edits.map(({ status }) => status).sort()).toEqual([204, 409])
})

test('the team hears of a change to its match, and answers again if the day changes', async () => {
  const [captain, ana] = await people('Cap', 'Ana')
  const match = await enteredMatch(admin, idsOf(captain, ana))
  const edit = async (changes) => saveEvent(admin, await readEvent(admin, match.event), changes)
  await answer(ana, match, true)
  await pick(captain, match, idsOf(ana))

  await edit({ location: 'Smashbourg' })
  expect((await stateOf(match)).answers).toEqual({ [ana.memberId]: true })
  await club.stream.idle()
  await edit(hoursFromNow(120))
  expect((await stateOf(match)).answers).toEqual({})
  expect((await stateOf(match)).pickedIds).toEqual(idsOf(ana))
  expect((await club.mailsTo(captain.email)).at(-1).body.text).toContain('redonner vos disponibilités')

  await callOff(admin, match.event)
  expect((await answer(ana, match, true)).body.code).toBe('event_cancelled')
  await admin.call('DELETE /api/events/{id}/cancellation', { params: match.event })
  await admin.call('DELETE /api/events/{id}', { params: match.event, query: {} })
  expect(await stateOf(match)).toBeUndefined()
  for (const person of [captain, ana])
    expect((await kindsTo(person)).filter((kind) => kind === 'Rencontre')).toHaveLength(5)
})

test('a player who leaves the team leaves its line-ups, and a deleted team its matches', async () => {
  const [captain, ana] = await people('Cap', 'Ana')
  const match = await enteredMatch(admin, idsOf(captain, ana))
  await answer(ana, match, true)
  await pick(captain, match, idsOf(captain, ana))
  await setRoster(match, { memberIds: idsOf(captain) })
  await club.stream.idle()
  expect(JSON.stringify(await getEvent(match.event.id))).not.toContain(ana.memberId)
  expect((await stateOf(match)).pickedIds).toEqual(idsOf(captain))

  await admin.call('DELETE /api/teams/{id}', { params: match.team })
  await club.stream.idle()
  expect((await getEvent(match.event.id)).lineups).toEqual([])
  expect(await teamMemberIds(match.team.id)).toEqual([])
})

test("a player's teams and answers are in their download, follow a merge and go with an erasure", async () => {
  const [duplicate, kept] = await people('Duplicate', 'Kept')
  const match = await enteredMatch(admin, idsOf(duplicate, kept))
  await answer(duplicate, match, true)
  await pick(duplicate, match, idsOf(duplicate, kept))
  for (let run = 0; run < 2; run++) await holdings.merge(duplicate.memberId, kept.memberId)
  expect(await teamMemberIds(match.team.id)).toEqual(idsOf(kept))
  expect(await holdings.read(kept.memberId)).toMatchObject({
    Équipes: [{ Équipe: 'Équipe 1', Capitaine: 'Oui' }],
    Rencontres: [{ Rencontre: 'Contre Smashbourg', Disponible: 'Oui', 'Dans la composition': 'Oui' }],
  })

  await erase(admin, kept.memberId)
  await club.stream.idle()
  expect(await teamSeenBy(admin, match)).toMatchObject({ captainId: null, players: [] })
  for (const id of idsOf(duplicate, kept)) expect(JSON.stringify(await getEvent(match.event.id))).not.toContain(id)
})
