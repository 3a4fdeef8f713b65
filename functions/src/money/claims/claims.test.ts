import { expect, test } from 'vitest'
import { png, upload } from '#local/files'
import { transact, tryTransact } from '#platform/writes'
import { sweepOnEve } from '#server/life/events/agenda/fixtures'
import { changeSettings } from '#server/site/pages/settings/fixtures'
import { parisDate } from '#shared/platform/format'
import { addDays } from '#shared/platform/time'
import { testClub } from '#testing/vitest'
import { closePeriod, createPeriod, readBooks, readEntries } from '../accounting/fixtures'
import { approveClaim, claimBody, fileClaim } from './fixtures'
import { countPendingClaims, getClaim, insertClaim, latestClaims, replaceClaim } from './store'

const club = await testClub()
const treasurer = await club.person({ roles: ['treasurer'], firstName: 'Thierry', lastName: 'Filet' })
const act = (action, { id }, body = {}) => treasurer.send(`POST /api/claims/{id}/${action}`, { params: { id }, body })
const entriesOf = async ({ id }) => (await readEntries(treasurer)).filter(({ source }) => source?.id === id).reverse()
const claimsOf = async (author) => (await author.call('GET /api/me/claims', { query: {} })).items

test('approval posts the expense with its receipt, reimbursement posts the payment, and the member hears of both', async () => {
  const author = await club.person({ firstName: 'Zoé', lastName: 'Cœur' })
  const before = (await readBooks(treasurer)).summary
  const claim = await fileClaim(author, { uploadId: await upload(author, 'receipt', png()) })
  expect(claim).toMatchObject({ status: 'pending', categoryName: 'Déplacements', memberName: 'Zoé Cœur' })
  expect([await countPendingClaims(), (await latestClaims(1))[0].id]).toEqual([1, claim.id])
  expect((await act('reimburse', claim)).body.code).toBe('not_approved')

  await act('approve', claim, { categoryId: 'cat_tournament' })
  expect((await readBooks(treasurer)).summary.debtCents).toBe(before.debtCents + 4200)
  await act('reimburse', claim, { means: 'cash' })

  expect(await claimsOf(author)).toMatchObject([
    {
      status: 'reimbursed',
      decision: { byName: 'Thierry Filet' },
      payment: { paidOn: parisDate(new Date()), means: 'cash' },
    },
  ])
  expect(await entriesOf(claim)).toMatchObject([
    { kind: 'debt', amountCents: 4200, categoryId: 'cat_tournament', partyName: 'Zoé Cœur', hasReceipt: true },
    { kind: 'repayment', amountCents: 4200, accountId: 'cash' },
  ])
  expect((await readBooks(treasurer)).summary).toMatchObject({
    expenseCents: before.expenseCents + 4200,
    debtCents: before.debtCents,
  })
  expect((await club.mailsTo(author.email)).map(({ body }) => body.text)).toEqual([
    expect.stringContaining('« Péage », de 42,00\u00a0€, a été approuvée'),
    expect.stringContaining('a été remboursée'),
  ])
  expect(await countPendingClaims()).toBe(0)
})

test('the treasurer hears once, the next day, of the claims that wait', async () => {
  const [author, treasurerEmail] = [await club.person(), club.newEmail()]
  await changeSettings(club.admin, { treasurerEmail })
  const claims = [await fileClaim(author), await fileClaim(author), await fileClaim(author)]
  await act('reject', claims[0], { reason: 'Non' })

  for (const days of [0, 1, 1, 2]) await sweepOnEve(club, addDays(parisDate(claims[2].submittedAt), days + 1))

  expect((await club.mailsTo(treasurerEmail)).map(({ body }) => body.text)).toEqual([
    expect.stringMatching(/2\snotes de frais attendent une décision, pour 84,00\s€/),
  ])
  for (const params of claims.slice(1)) await author.call('DELETE /api/me/claims/{id}', { params })
})

test('a rejection needs a reason, mails it as text and posts nothing', async () => {
  const author = await club.person()
  const claim = await fileClaim(author)

  expect((await act('reject', claim, { reason: ' ' })).body.fields).toEqual({ reason: 'Le motif du refus est requis' })
  await act('reject', claim, { reason: '<b>Illisible</b>' })

  expect((await act('approve', claim)).body.message).toBe('Cette note de frais a déjà été refusée.')
  const [{ body }] = await club.mailsTo(author.email)
  expect(body.text).toContain('Motif : <b>Illisible</b>')
  expect(body.html).not.toContain('<b>')
  expect(await entriesOf(claim)).toEqual([])
})

test.each([0, 20])('clicks at once decide once and reimburse once (writes held %i ms)', async (holdMs) => {
  const author = await club.person()
  const [contested, owed] = [await fileClaim(author), await approveClaim(treasurer, await fileClaim(author))]
  club.dynamo.faults.holdMs = holdMs

  const decisions = await Promise.all([
    ...[1, 2, 3].flatMap(() => [act('approve', contested), act('reject', contested, { reason: 'Non' })]),
    author.send('DELETE /api/me/claims/{id}', { params: contested }),
  ])
  const payments = await Promise.all([1, 2, 3, 4].map(() => act('reimburse', owed)))

  const [winner, ...others] = decisions.filter(({ status }) => status < 300)
  expect(others).toEqual([])
  expect(await entriesOf(contested)).toHaveLength(winner.body?.status === 'approved' ? 1 : 0)
  expect(payments.map(({ status }) => status).toSorted()).toEqual([200, 409, 409, 409])
  expect(await entriesOf(owed)).toHaveLength(2)
  club.clearFaults()
  expect(await club.mailsTo(author.email)).toHaveLength(winner.status === 204 ? 2 : 3)
})

test('a mistake is taken back step by step, once, and leaves nothing in the books', async () => {
  const author = await club.person()
  const claim = await approveClaim(treasurer, await fileClaim(author))
  const undo = (step, params = claim) => treasurer.send(`DELETE /api/claims/{id}/${step}`, { params })
  const stale = await getClaim(claim.id)
  await act('reimburse', claim)
  expect((await undo('decision')).body.code).toBe('already_reimbursed')

  const answers = await Promise.all([1, 2, 3].map(() => undo('payment')))
  expect(answers.map(({ body }) => body.status)).toEqual(Array(3).fill('approved'))
  expect(await entriesOf(claim)).toMatchObject([{ kind: 'debt' }])
  await Promise.all([undo('decision'), undo('decision')])
  expect(await entriesOf(claim)).toEqual([])
  await act('reject', claim, { reason: 'Non' })
  expect((await undo('decision')).body).not.toHaveProperty('decision')
  expect((await club.mailsTo(author.email)).filter(({ body }) => body.text.includes('par erreur'))).toHaveLength(3)

  await act('approve', claim)
  expect(await tryTransact([replaceClaim(stale, stale)])).toBe(false)

  const [period, old] = [await createPeriod(treasurer, 2000), await fileClaim(author)]
  await act('approve', old, { date: period.endDate })
  await closePeriod(treasurer, period)
  expect((await undo('decision', old)).body.code).toBe('period_closed')
})

test('only the author and the money roles open a receipt, and only the author withdraws a pending claim', async () => {
  const [author, coach] = [await club.person(), await club.person({ roles: ['coach'] })]
  const params = await fileClaim(author, { uploadId: await upload(author, 'receipt', png()) })
  const open = (person) => person.send('GET /api/claims/{id}/receipt', { params })
  const withdraw = async (person, claim) => (await person.send('DELETE /api/me/claims/{id}', { params: claim })).status

  const answers = await Promise.all([author, treasurer, club.admin, coach, club.visitor].map(open))
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 404, 401])
  const { url } = answers[0].body
  expect(Buffer.from(await (await fetch(url)).arrayBuffer())).toEqual(png())
  expect(await claimsOf(coach)).toEqual([])

  const approved = await approveClaim(treasurer, await fileClaim(author))
  expect([await withdraw(treasurer, params), await withdraw(author, approved)]).toEqual([404, 409])
  expect(await withdraw(author, params)).toBe(204)
  expect((await fetch(url)).ok).toBe(false)
})

test('bad input is refused beside its field, and nothing is filed', async () => {
  const author = await club.person()
  const refusals = [
    [{ description: '  ' }, 'La description est requise'],
    [{ amountCents: 0 }, 'Veuillez entrer un montant valide'],
    [{ amountCents: 1250.5 }, 'nombre entier de centimes'],
    [{ amountCents: 1e12 }, 'ne peut pas dépasser'],
    [{ categoryId: '' }, 'La catégorie est requise'],
    [{ categoryId: 'cat_fees' }, "n'est pas une catégorie de dépense"],
    [{ categoryId: 'cat_none' }, "n'existe pas"],
    [{ uploadId: await upload(author, 'receipt', '<html>facture.pdf</html>') }, "n'est pas au format PDF, JPEG ou PNG"],
    [{ uploadId: await upload(treasurer, 'receipt', png()) }, "Le fichier n'a pas été reçu"],
  ]
  for (const [changes, message] of refusals) {
    const { body } = await author.send('POST /api/me/claims', { body: claimBody(changes) })
    expect(body.fields).toEqual({ [Object.keys(changes)[0]]: expect.stringContaining(message) })
  }
  expect(await claimsOf(author)).toEqual([])
})

test('erasing someone with an approved claim of 42 € moves no total, and the debt can still be settled', async () => {
  const author = await club.person({ firstName: 'Effacée' })
  const claim = await approveClaim(treasurer, await fileClaim(author))
  const { summary } = await readBooks(treasurer)

  await club.admin.call('DELETE /api/members/{id}', { params: { id: author.memberId } })
  await club.stream.idle()

  expect((await readBooks(treasurer)).summary).toEqual(summary)
  const { status, body } = await act('reimburse', claim)
  expect([status, body.amountCents]).toEqual([200, 4200])
  expect(body.memberName).not.toContain('Effacée')
})

test('a date that the books refuse leaves the claim pending', async () => {
  await closePeriod(treasurer, await createPeriod(treasurer, 2001))
  const claim = await fileClaim(treasurer)

  expect((await act('approve', claim, { date: '2001-05-05' })).body.code).toBe('period_closed')
  expect((await act('approve', claim, { date: '2002-05-05' })).body.code).toBe('no_period')
  expect((await act('approve', claim, { date: '2199-05-05' })).body.fields.date).toBe('Cette date est dans le futur')
  expect((await getClaim(claim.id)).status).toBe('pending')
})

test('a reimbursement cannot precede the expense that it settles', async () => {
  await createPeriod(treasurer, 2004)
  const claim = await fileClaim(treasurer)
  await act('approve', claim, { date: '2004-05-05' })

  expect((await act('reimburse', claim, { paidOn: '2004-05-04' })).body.fields.paidOn).toMatch(/précéder.*05\/05\/2004/)
  expect((await act('reimburse', claim, { paidOn: '2004-05-05' })).status).toBe(200)
})

test('`since` leaves out old claims, except those that still need something', async () => {
  const old = { ...claimBody(), memberId: 'mem_gone', submittedAt: '2003-01-01T10:00:00.000Z' }
  const statuses = ['pending', 'approved', 'rejected', 'reimbursed']
  await transact(statuses.map((status) => insertClaim({ ...old, id: `clm_${status}`, status })))
  const listed = async (query) =>
    (await treasurer.call('GET /api/claims', { query })).items
      .filter(({ memberId }) => memberId === old.memberId)
      .map(({ status }) => status)

  expect(await listed({ since: '2003-01-02' })).toEqual(['pending', 'approved'])
  expect(await listed({ since: '2003-01-01' })).toHaveLength(4)
  expect(await listed({})).toHaveLength(4)
})
