import { beforeEach, expect, test } from 'vitest'
import { enqueue } from '#platform/outbox'
import { transact } from '#platform/writes'
import { createGroup, joinGroup, readGroup } from '#server/life/groups/fixtures'
import { seating } from '#server/life/groups/seating'
import { addChild } from '#server/people/cast'
import { getMember } from '#server/people/records'
import { createPlan } from '#server/site/articles/fixtures'
import { parisDate } from '#shared/platform/format'
import { linkIn } from '#testing/mail'
import { neckAndNeck } from '#testing/neck-and-neck'
import { testClub } from '#testing/vitest'
import { importer } from '../imports/fixtures'
import { enrol, newcomer, pathOf, thisSeason } from '../memberships/fixtures'
import { askToJoin, changeForm, HOUSEHOLD, newApplicant } from './fixtures'
import { holdings } from './holdings'
import { countWaitingForms } from './states'

const club = await testClub()
const { admin, visitor } = club
const season = thisSeason()
const plan = await createPlan(admin, { priceCents: 100_00 })
const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString()
await admin.call('POST /api/preinscription-periods', {
  body: { startsAt: inDays(-1), endsAt: inDays(9), active: true, season },
})

const questions = [{ id: 'shirt', label: 'Maillot', kind: 'choice', options: ['S', 'M'], isRequired: true }]
const familyDiscount = { secondCents: 15_00, furtherCents: 25_00 }
beforeEach(() => changeForm(admin, { questions, rules: 'On range les filets.', familyDiscount }))

const consents = { attestsHealth: true, parental: { leavesAlone: true }, media: ['club'] }
const child = (changes = {}) => ({
  ...newApplicant(plan),
  gender: 'female',
  answers: { shirt: 'S' },
  consents,
  ...changes,
})
const confirm = (token) => visitor.send('POST /api/public/preinscriptions/confirm', { body: { token } })
const join = async (forms, email = club.newEmail()) =>
  (await confirm(await askToJoin(club, forms, email, HOUSEHOLD))).body.people
const apply = (parent, people, household = HOUSEHOLD) =>
  parent.send('POST /api/me/preinscriptions/family', { body: { people, household } })
const rowOf = async ({ lastName }) =>
  (await admin.call('GET /api/preinscriptions', { query: { season } })).items.find((row) => row.lastName === lastName)
async function validate(...forms) {
  const people = await Promise.all(forms.map(async (form) => ({ preinscriptionId: (await rowOf(form)).id })))
  return (await admin.call('POST /api/memberships', { body: { season, people } })).items
}
const review = (row, accepted) =>
  admin.send('POST /api/preinscriptions/{id}/review', { params: row, body: { accepted, version: row.version } })
const checklistOf = async (memberId) =>
  (await admin.call('GET /api/checklists', { query: { season } })).items.find(({ id }) => id === memberId)
const cancel = (membership) =>
  admin.call('POST /api/memberships/{season}/{memberId}/cancel', { params: pathOf(membership), body: { version: 1 } })

test("a visitor's answers reach the record, the checklist, the group and the download", async () => {
  const [group, email] = [await createGroup(admin), club.newEmail()]
  const form = child({ groupId: group.id })
  await join(form, email)
  const [{ memberId }] = await validate(form)

  expect(await getMember(memberId)).toMatchObject({
    gender: 'female',
    address: HOUSEHOLD.address,
    contacts: [
      { email, name: 'Camille Cœur', phone: HOUSEHOLD.phone },
      { name: 'Mamie Odile (urgence)', phone: HOUSEHOLD.emergency.phone },
    ],
  })
  expect(await checklistOf(memberId)).toMatchObject({
    missing: ['payment', 'licence'],
    parental: { leavesAlone: true, signer: { name: expect.stringContaining('formulaire') } },
    rules: { date: parisDate(new Date()) },
  })
  expect((await readGroup(admin, group)).members).toMatchObject([{ memberId, status: 'confirmed' }])
  expect(await rowOf(form)).toMatchObject({ state: 'enrolled', needsReview: false })
  expect((await admin.call('GET /api/people/{id}', { params: { id: memberId } })).answers).toMatchObject([
    { label: 'Maillot', value: 'S' },
  ])
  const download = async (emails) => (await holdings.read(memberId, { emails }))['Pré-inscriptions'][0]
  expect(await download([email])).toMatchObject({ Maillot: 'S', Téléphone: HOUSEHOLD.phone })
  expect(await download([])).not.toHaveProperty('Téléphone')
})

test('a whole form answers what is required, within the ages and groups of its plan', async () => {
  const [group, other] = [await createGroup(admin), await createGroup(admin)]
  const [adults, grouped] = [await createPlan(admin, { minAge: 60 }), await createPlan(admin, { groupIds: [group.id] })]
  const people = [
    child({ gender: undefined, answers: {} }),
    child({ planId: adults.id, answers: { shirt: 'XXL' } }),
    child({ planId: grouped.id }),
    child({ planId: grouped.id, groupId: other.id }),
  ]
  const { body } = await apply(admin, people, { ...HOUSEHOLD, guardian: undefined, acceptsRules: false })
  expect(Object.keys(body.fields).sort()).toEqual([
    'household.acceptsRules',
    'household.guardian.firstName',
    'people.0.answers.shirt',
    'people.0.gender',
    'people.1.answers.shirt',
    'people.1.planId',
    'people.2.groupId',
    'people.3.groupId',
  ])
  expect((await admin.send('POST /api/me/preinscriptions', { body: newApplicant(grouped) })).status).toBe(201)
})

test('a family owes what it was told, in one form, in several at once, or at the desk', async () => {
  const [together, apart] = [club.newEmail(), club.newEmail()]
  const [first, second] = [
    [child(), child(), child()],
    [child(), child(), child()],
  ]
  expect((await join(first, together)).map(({ discountCents = 0 }) => discountCents)).toEqual([0, 15_00, 25_00])
  expect((await club.mailsTo(together)).at(-1).body.text).toMatch(/chèque de 260,00/)
  const dearer = await createPlan(admin, { priceCents: 110_00 })
  expect(await join({ ...first[0], planId: dearer.id }, together)).not.toHaveProperty('0.discountCents')
  expect((await validate(...first)).map(({ dueCents }) => dueCents)).toEqual([110_00, 85_00, 75_00])

  const tokens = []
  for (const form of second) tokens.push(await askToJoin(club, form, apart, HOUSEHOLD))
  const told = await neckAndNeck(
    club,
    5,
    tokens.map((token) => () => confirm(token)),
  )
  const owed = told.map(({ body }) => 100_00 - (body.people[0].discountCents ?? 0))
  expect(owed.toSorted((a, b) => a - b)).toEqual([75_00, 85_00, 100_00])
  await changeForm(admin, { familyDiscount: { secondCents: 1_00, furtherCents: 5_00 } })
  for (const [index, form] of second.entries()) expect((await validate(form))[0].dueCents).toBe(owed[index])

  await changeForm(admin, { familyDiscount })
  const atDesk = (email) => enrol(admin, { people: [{ newcomer: newcomer(email), planId: plan.id }] })
  expect([(await atDesk(apart)).dueCents, (await atDesk(club.newEmail())).dueCents]).toEqual([75_00, 100_00])
})

test('a mid-season price holds from its day, for its season alone', async () => {
  const priced = (from) => createPlan(admin, { priceCents: 100_00, midSeason: { from, priceCents: 60_00 } })
  const plans = [
    await priced(parisDate(new Date())),
    await priced(parisDate(inDays(1))),
    await priced(`${season}-02-01`),
  ]
  const prices = []
  for (const { id: planId } of plans)
    prices.push(
      (await join(child({ planId })))[0].priceCents,
      (await enrol(admin, { people: [{ newcomer: newcomer(), planId }] })).priceCents,
    )
  expect(prices).toEqual([60_00, 60_00, 100_00, 100_00, 100_00, 100_00])
})

test('of forms racing for a group, as many as its places get one, and a freed place goes to the next', async () => {
  const { id: groupId } = await createGroup(admin, { capacity: 2 })
  const forms = Array.from({ length: 5 }, () => child({ groupId }))
  const tokens = await Promise.all(forms.map((form) => askToJoin(club, form, club.newEmail(), HOUSEHOLD)))
  const told = (
    await neckAndNeck(
      club,
      5,
      tokens.map((token) => () => confirm(token)),
    )
  ).map(({ body }) => body.people[0])
  const [placed, queued] = ['waiting', 'queued'].map((wanted) => told.filter(({ state }) => state === wanted))
  expect([placed.length, queued.length]).toEqual([2, 3])
  expect((await club.mailsTo(queued[0].email)).at(-1).body.text).toMatch(/liste d'attente[^]*Ne réglez rien/)

  await validate(placed[0])
  await admin.call('DELETE /api/preinscriptions/{id}', { params: await rowOf(placed[1]) })
  expect((await join(child({ groupId })))[0].state).toBe('queued')
  for (let run = 0; run < 2; run++) {
    await transact([enqueue({ kind: 'offer-group-places' })])
    await club.stream.idle()
  }
  const subjects = (await Promise.all(queued.map(({ email }) => club.mailsTo(email))))
    .flat()
    .map(({ subject }) => subject)
  expect(subjects.filter((subject) => subject.includes('libérée'))).toHaveLength(1)
  expect((await seating.groupsOf(season, new Date())).find(({ id }) => id === groupId).freePlaces).toBe(1)
})

const placesOf = async (group) => (await readGroup(admin, group)).members.map((each) => [each.memberId, each.status])
const joins = async (person, group) => (await joinGroup(person, group, person.memberId)).body.status
const quit = (group, memberId) =>
  admin.call('DELETE /api/groups/{id}/members/{memberId}', { params: { id: group.id, memberId }, query: {} })
async function offerPlaces() {
  await transact([enqueue({ kind: 'offer-group-places' })])
  await club.stream.idle()
}

test('forms and members who race for a group share its places', async () => {
  const group = await createGroup(admin, { capacity: 2 })
  const people = await Promise.all([1, 2, 3].map(() => club.person()))
  const tokens = await Promise.all(
    people.map(() => askToJoin(club, child({ groupId: group.id }), club.newEmail(), HOUSEHOLD)),
  )
  const answers = await neckAndNeck(club, 6, [
    ...tokens.map((token) => () => confirm(token)),
    ...people.map((person) => () => joinGroup(person, group, person.memberId)),
  ])
  const placed = answers.filter(({ body }) => (body.people ? !body.people[0].isQueued : body.status === 'confirmed'))
  expect(placed).toHaveLength(2)
})

test('forms and members wait in one line, which only staff pass', async () => {
  const group = await createGroup(admin, { capacity: 1 })
  const [holder, early, late] = [1, 2, 3].map(() => child({ groupId: group.id }))
  const [member, last, placed] = await Promise.all([1, 2, 3].map(() => club.person()))
  await join(holder)
  await join(early)
  expect(await joins(member, group)).toBe('waiting')
  await join(late)
  expect(await readGroup(admin, group)).toMatchObject({ confirmedCount: 0, waitingCount: 1, formCount: 3 })
  expect(await joins(last, group)).toBe('waiting')
  expect((await joinGroup(admin, group, placed.memberId)).body.status).toBe('confirmed')
  await quit(group, placed.memberId)

  const [{ memberId: lateId }, { memberId: holderId }] = await validate(late, holder)
  const line = [member.memberId, lateId, last.memberId].map((id) => [id, 'waiting'])
  expect(await placesOf(group)).toEqual([[holderId, 'confirmed'], ...line])
  await quit(group, holderId)
  await offerPlaces()
  expect([(await rowOf(early)).state, await placesOf(group)]).toEqual(['waiting', line])

  await admin.call('DELETE /api/preinscriptions/{id}', { params: await rowOf(early) })
  await club.stream.idle()
  expect(await placesOf(group)).toEqual([[member.memberId, 'confirmed'], ...line.slice(1)])
})

test('a form from another address learns nothing of the place that a child holds, and loses none', async () => {
  const group = await createGroup(admin, { capacity: 1 })
  const [form, email] = [child({ groupId: group.id }), club.newEmail()]
  await join(form)
  await join(child({ groupId: group.id }))

  expect(await join(form, email)).toMatchObject([{ state: 'queued' }])

  const second = (await admin.call('GET /api/preinscriptions', { query: { season } })).items.find(
    (row) => row.email === email,
  )
  const { items } = await admin.call('POST /api/memberships', {
    body: { season, people: [{ preinscriptionId: second.id }] },
  })
  expect(await placesOf(group)).toEqual([[items[0].memberId, 'confirmed']])
})

test('a member takes the place of their own form; one who is enrolled queues, and one who left holds none', async () => {
  const [parent, group] = [await club.person(), await createGroup(admin, { capacity: 1 })]
  const forms = [1, 2, 3].map(() => child({ groupId: group.id }))
  const ids = []
  for (const { firstName, lastName, birthDate } of forms)
    ids.push(await addChild([parent], { firstName, lastName, birthDate }))
  await apply(parent, [forms[0]])
  await enrol(admin, { memberId: ids[1] })
  expect((await apply(parent, [forms[1]])).body.people).toMatchObject([{ state: 'enrolled', isQueued: true }])
  expect((await joinGroup(parent, group, ids[0])).body.status).toBe('confirmed')
  await quit(group, ids[0])

  await admin.call('POST /api/memberships/batch', {
    body: { season, planId: plan.id, memberIds: [ids[0]], paidBefore: false },
  })
  await cancel({ season, memberId: ids[0] })
  await offerPlaces()
  const { subject, body } = (await club.mailsTo(parent.email)).at(-1)
  expect([subject, body.text]).toEqual([expect.stringContaining('libérée'), expect.not.stringContaining('chèque')])
  expect((await apply(parent, [forms[2]])).body.people).toMatchObject([{ state: 'queued' }])
})

test('a list or a file asks the amount that a form was told', async () => {
  const [parent, own] = [await club.person(), await createPlan(admin, { name: 'Annoncé', priceCents: 100_00 })]
  const forms = [1, 2, 3].map(() => child({ planId: own.id }))
  const memberIds = []
  for (const { firstName, lastName, birthDate } of forms)
    memberIds.push(await addChild([parent], { firstName, lastName, birthDate }))
  await apply(parent, forms)
  await admin.call('POST /api/memberships/batch', {
    body: { season, planId: own.id, memberIds: memberIds.slice(0, 2), paidBefore: false },
  })
  const file = `Nom;Prénom;Date de naissance;Email;Forfait\n${forms[2].lastName};Zoé;03/04/2014;${parent.email};Annoncé`
  await importer(club).imported(file, { enrol: {} })
  const { items } = await admin.call('GET /api/memberships')
  expect(memberIds.map((id) => items.find(({ memberId }) => memberId === id))).toMatchObject([
    { dueCents: 100_00 },
    { dueCents: 85_00, discount: { reason: 'Remise famille' } },
    { dueCents: 75_00, discount: { reason: 'Remise famille' } },
  ])
})

test('the largest form is enrolled at once, with its groups, consents and cheques', async () => {
  const forms = []
  for (let count = 0; count < 8; count++) forms.push(child({ groupId: (await createGroup(admin)).id }))
  await join(forms)
  const rows = await Promise.all(forms.map(rowOf))
  const payments = [210_00, 200_00, 225_00].map((amountCents) => ({ means: 'cheque', amountCents }))
  const { items } = await admin.call('POST /api/memberships', {
    body: { season, people: rows.map(({ id }) => ({ preinscriptionId: id })), payments },
  })
  expect(items.map(({ dueCents }) => dueCents)).toEqual(Array(8).fill(0))
})

test("a renewal's corrections are offered, and only those accepted are taken", async () => {
  const [parent, form] = [await club.person(), child()]
  const { lastName, birthDate } = form
  const id = await addChild([parent], { firstName: 'Zoé', lastName, birthDate, address: '1 rue Ancienne' })
  await apply(parent, [{ ...form, id }])
  await apply(parent, [{ ...form, id, birthDate: '2014-03-04' }])
  expect((await parent.call('GET /api/me/preinscriptions')).items).toMatchObject([
    { memberId: id, birthDate: '2014-03-04' },
  ])
  await validate(form)
  expect(await getMember(id)).toMatchObject({ birthDate, address: '1 rue Ancienne', gender: 'female' })

  const row = await rowOf(form)
  expect(row.corrections.map(({ field }) => field)).toEqual(['birthDate', 'address'])
  expect([(await review(row, ['birthDate'])).status, (await review(row, ['address'])).status]).toEqual([204, 409])
  expect(await getMember(id)).toMatchObject({ birthDate: '2014-03-04', address: '1 rue Ancienne' })
  expect(await rowOf(form)).toMatchObject({ needsReview: false })
})

test("a stranger's form neither reads nor changes a member, until staff take it", async () => {
  const [stranger, group] = [await club.person(), await createGroup(admin)]
  const form = child({ groupId: group.id })
  const { id } = await admin.call('POST /api/members', { body: form })
  const { body } = await apply(stranger, [{ ...form, id }])
  expect(body.people).toMatchObject([{ state: 'waiting' }])
  expect(
    (await holdings.read(stranger.memberId, { emails: [stranger.email], isSelf: true }))['Pré-inscriptions'],
  ).toMatchObject([{ Personne: `Zoé ${form.lastName}`, Téléphone: HOUSEHOLD.phone }])
  await enrol(admin, { memberId: id })

  expect(
    (await stranger.call('GET /api/me/preinscriptions')).items.map(({ state, memberId }) => [state, memberId]),
  ).toEqual([['waiting', undefined]])
  expect([(await getMember(id)).address, (await checklistOf(id)).parental]).toEqual([undefined, undefined])
  const row = await rowOf(form)
  expect(row).toMatchObject({ state: 'enrolled', namesakeId: id, needsReview: true })

  await review(row, ['guardian'])
  expect(await getMember(id)).toMatchObject({ guardianIds: [], contacts: [{ phone: HOUSEHOLD.phone }] })
  expect((await getMember(id)).contacts[0].email).toBeUndefined()
  expect((await readGroup(admin, group)).members).toMatchObject([{ memberId: id }])
})

test('a form is settled by any enrolment, stays so when its person leaves, and opens again if they ask', async () => {
  const [parent, form] = [await club.person(), child()]
  const { firstName, lastName, birthDate } = form
  const memberId = await addChild([parent], { firstName, lastName, birthDate })
  const before = await countWaitingForms(season)
  await join(form, parent.email)
  const seen = async () => [
    (await rowOf(form)).state,
    (await countWaitingForms(season)) - before,
    (await parent.call('GET /api/me/checklists')).joining.preinscribedIds.length,
  ]
  expect(await seen()).toEqual(['waiting', 1, 1])

  const membership = await enrol(admin, { memberId })
  expect([(await seen()).slice(0, 2), (await checklistOf(memberId)).parental.signer.id]).toEqual([
    ['enrolled', 0],
    parent.accountId,
  ])
  await cancel(membership)
  expect(await seen()).toEqual(['left', 0, 0])
  expect((await parent.call('GET /api/me/checklists')).left).toMatchObject([{ memberId }])
  await apply(parent, [form])
  expect(await seen()).toEqual(['waiting', 1, 1])
})

test('an open renewal shows on the dashboard, and only those who have not answered are invited again', async () => {
  const [silent, prompt] = [await club.person(), await club.person()]
  for (const { memberId } of [silent, prompt])
    await enrol(admin, { season: season - 1, people: [{ memberId, planId: plan.id }] })
  const invite = async (after) => (await admin.send('POST /api/renewals', { body: { season, after } })).status
  const invitations = async ({ email }) =>
    (await club.mailsTo(email)).filter(({ subject }) => subject.includes('Renouvelez'))
  await invite()
  const token = linkIn((await invitations(prompt))[0]).split('#invitation=')[1]
  const { people } = await visitor.call('POST /api/public/preinscriptions/invitation', { body: { token } })
  await visitor.call('POST /api/public/preinscriptions/renewal', { body: { token, people } })

  const { invitedAt } = await admin.call('GET /api/renewals')
  expect([await invite(invitedAt), await invite(invitedAt)]).toEqual([204, 409])
  expect([(await invitations(silent)).length, (await invitations(prompt)).length]).toEqual([2, 1])
  const shown = async (person) => (await person.call('GET /api/dashboard')).renewal?.season
  expect([await shown(silent), await shown(prompt)]).toEqual([season, undefined])
})

test("a visitor's form for someone enrolled asks their own address for no payment, and tells another nothing", async () => {
  const [email, form] = [club.newEmail(), child()]
  await enrol(admin, { people: [{ newcomer: { ...form, email }, planId: plan.id }], sendMail: false })
  expect([(await join(form, email))[0].state, (await join(form))[0].state]).toEqual(['enrolled', 'waiting'])
  expect((await club.mailsTo(email)).at(-1).body.text).not.toContain('chèque')
})
