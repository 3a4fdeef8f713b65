import { describe, expect, test } from 'vitest'
import { client, signIn } from '#local/client'
import { digest } from '#platform/ids'
import { transact, update } from '#platform/writes'
import { addChild } from '#server/people/cast'
import { DAILY_LIMITS, isMailPaused } from '#server/people/quota'
import { createPlan } from '#server/site/articles/fixtures'
import { neckAndNeck } from '#testing/neck-and-neck'
import { testClub } from '#testing/vitest'
import { erasePreinscriptionsBy, erasePreinscriptionsOf } from './erasure'
import { askToJoin, newApplicant, openPeriod } from './fixtures'
import { countFlaggedPreinscriptions } from './store'

const club = await testClub()
const { admin, visitor } = club
await openPeriod(admin)
const [leisure, competition] = [await createPlan(admin), await createPlan(admin, { priceCents: 150_00 })]

const apply = (person, body) => person.send('POST /api/me/preinscriptions', { body })
const preview = (token) => visitor.send('POST /api/public/preinscriptions/preview', { body: { token } })
const confirm = (token) => visitor.send('POST /api/public/preinscriptions/confirm', { body: { token } })
const join = async (form, email) => confirm(await askToJoin(club, form, email))
const savePlan = (plan, changes) => admin.call('PUT /api/plans/{id}', { params: plan, body: { ...plan, ...changes } })
const rowsOf = async ({ lastName }, query = {}) =>
  (await admin.call('GET /api/preinscriptions', { query })).items.filter((row) => row.lastName === lastName)

test('a parent pre-inscribes a child once, at the price of the day, and may change the plan', async () => {
  const [parent, plan] = [await club.person(), await createPlan(admin, { priceCents: 85_00 })]
  const form = newApplicant(plan)
  const { planId, ...child } = form
  const memberId = await addChild([parent], child)
  const first = (await apply(parent, { ...form, priceCents: 1 })).body
  expect(first).toMatchObject({ memberId, planId, priceCents: 85_00, email: parent.email })

  await savePlan(plan, { priceCents: 99_00 })
  const respelt = { ...form, firstName: 'ZOE', lastName: form.lastName.replace('Cœur ', 'coeur-') }
  expect((await apply(parent, respelt)).body).toEqual(first)
  const mails = (await club.mailsTo(parent.email)).filter(({ subject }) => subject.startsWith('Pré-inscription'))
  expect(mails.map(({ body }) => body.text)).toEqual([expect.stringMatching(/pour Zoé[^]*chèque de 85,00\s€/)])

  await apply(parent, { ...form, planId: competition.id })
  const sibling = (await apply(parent, { ...form, firstName: 'Hugo' })).body
  expect(sibling.memberId).toBeUndefined()
  expect((await parent.call('GET /api/me/preinscriptions')).items).toMatchObject([
    { id: first.id, priceCents: 150_00 },
    { id: sibling.id, priceCents: 99_00 },
  ])
})

test('a form needs its fields and a plan on offer', async () => {
  const required = 'Ce champ est requis'
  expect((await apply(admin, {})).body.fields).toEqual({
    firstName: required,
    lastName: required,
    birthDate: required,
    planId: 'Veuillez choisir un type de licence',
  })
  for (const plan of [await createPlan(admin, { active: false }), { id: 'unknown' }])
    expect((await apply(admin, newApplicant(plan))).body.fields).toHaveProperty('planId')
})

test("a visitor's form counts once confirmed, at the price it was sent at, and links to no member", async () => {
  const plan = await createPlan(admin)
  const form = newApplicant(plan)
  const member = await club.person({ firstName: form.firstName, lastName: form.lastName, birthDate: form.birthDate })
  const token = await askToJoin(club, form, member.email)
  await savePlan(plan, { priceCents: 200_00 })
  expect((await preview(token)).body).toMatchObject({ confirmed: false, people: [{ lastName: form.lastName }] })
  expect(await rowsOf(form)).toEqual([])

  expect([(await confirm(token)).status, (await confirm(token)).status]).toEqual([200, 200])
  const [row, ...others] = await rowsOf(form)
  expect([row.priceCents, row.source, row.memberId, others]).toEqual([110_00, 'visitor', undefined, []])
  expect((await preview(token)).body.confirmed).toBe(true)

  await apply(member, form)
  expect(await rowsOf(form)).toMatchObject([{ id: row.id, priceCents: 110_00, memberId: member.memberId }])
})

test('a link that is unknown, expired, or whose row was deleted confirms nothing', async () => {
  const form = newApplicant(leisure)
  const [expired, used] = [await askToJoin(club, form), await askToJoin(club, form)]
  await transact([update({ pk: `JOIN#${digest(expired)}`, sk: 'JOIN' }, 'SET #ttl = :past', { values: { past: 1 } })])
  await confirm(used)
  await admin.call('DELETE /api/preinscriptions/{id}', { params: (await rowsOf(form))[0] })
  for (const token of ['unknown', expired, used]) expect((await confirm(token)).body.code).toBe('link_expired')
  expect(await rowsOf(form)).toEqual([])
})

test('of two forms from one address, the later one holds, whichever is confirmed last', async () => {
  const [form, email] = [newApplicant(leisure), club.newEmail()]
  const earlier = await askToJoin(club, form, email)
  await join({ ...form, planId: competition.id }, email.toUpperCase())
  await confirm(earlier)
  expect(await rowsOf(form)).toMatchObject([{ planId: competition.id, flagged: false }])
})

test('the same person from another address is kept apart and flagged, until an admin decides', async () => {
  const form = newApplicant(leisure)
  await join(form)
  await join({ ...form, planId: competition.id })
  const rows = await rowsOf(form)
  expect(rows).toMatchObject([
    { planId: competition.id, flagged: true },
    { planId: leisure.id, flagged: true },
  ])
  expect([await countFlaggedPreinscriptions(), (await rowsOf(form, { flagged: true })).length]).toEqual([1, 2])

  await admin.call('DELETE /api/preinscriptions/{id}', { params: rows[0] })
  expect(await rowsOf(form)).toMatchObject([{ planId: leisure.id, flagged: false }])
  await join(form)
  await admin.call('DELETE /api/preinscriptions/{id}/flag', { params: rows[1] })
  expect(await rowsOf(form)).toMatchObject([{ flagged: false }, { flagged: false }])
  expect(await countFlaggedPreinscriptions()).toBe(0)
})

test("erasing takes a person's rows and those sent from their address, and no other", async () => {
  const [own, child] = [newApplicant(leisure), newApplicant(leisure)]
  const leaver = await club.person({ firstName: own.firstName, lastName: own.lastName, birthDate: own.birthDate })
  await apply(leaver, own)
  await apply(leaver, { ...child, firstName: 'Hugo' })
  await join(child, leaver.email)
  await join(child, 'autre.parent@example.org')

  await erasePreinscriptionsOf(leaver.memberId)
  expect([await rowsOf(own), (await rowsOf(child)).length]).toEqual([[], 3])
  await erasePreinscriptionsBy(leaver.accountId, leaver.email)
  expect(await rowsOf(child)).toMatchObject([{ email: 'autre.parent@example.org', flagged: false }])
})

test("a parent's rows follow their change of address", async () => {
  const [parent, form, email] = [await club.person(), newApplicant(leisure), club.newEmail()]
  await join(form, parent.email)

  await admin.call('PUT /api/accounts/{id}/email', { params: { id: parent.accountId }, body: { email } })
  await club.stream.idle()

  const signedInAgain = client(club.url, await signIn(email))
  expect((await signedInAgain.call('GET /api/me/preinscriptions')).items).toMatchObject([{ lastName: form.lastName }])
  expect(await rowsOf(form)).toMatchObject([{ email }])
})

test("no mail repeats a visitor's sentence or link", async () => {
  const email = club.newEmail()
  await join({ ...newApplicant(leisure), firstName: 'Voyez promo.EXAMPLE', lastName: 'Cadeau' }, email)
  const mails = await club.mailsTo(email)
  expect(mails).toHaveLength(2)
  expect(JSON.stringify(mails)).not.toMatch(/promo\.EXAMPLE|Cadeau/)
  expect(JSON.stringify(mails)).toContain('la personne née le 03/04/2014')
})

describe.each([0, 5])('in a race, with transactions held %i ms', (holdMs) => {
  const confirmAll = (tokens) =>
    neckAndNeck(
      club,
      holdMs,
      tokens.map((token) => () => confirm(token)),
    )

  test('one address makes one row, and two addresses are flagged', async () => {
    const [form, email] = [newApplicant(leisure), club.newEmail()]
    const tokens = [await askToJoin(club, form, email), await askToJoin(club, form, email), await askToJoin(club, form)]
    const answers = await confirmAll([...tokens, tokens[0]])
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200])
    expect(await rowsOf(form)).toMatchObject([{ flagged: true }, { flagged: true }])
    expect(await club.mailsTo(email)).toHaveLength(3)
  })

  test('an address gets no more than its daily allowance of links', async () => {
    const body = { people: [newApplicant(leisure)], email: club.newEmail() }
    const requests = Array(DAILY_LIMITS.recipient + 2).fill(() =>
      visitor.send('POST /api/public/preinscriptions', { body }),
    )
    const refused = (await neckAndNeck(club, holdMs, requests)).filter(({ status }) => status !== 204)
    expect(refused.map(({ status, body }) => `${status} ${body.code}`)).toEqual(Array(2).fill('429 daily_limit'))
    expect(await club.mailsTo(body.email)).toHaveLength(DAILY_LIMITS.recipient)
    expect(await isMailPaused('reset', body.email, new Date())).toBe(false)
  })
})
