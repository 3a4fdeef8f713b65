import { describe, expect, test } from 'vitest'
import { book, createEvent, readEvent } from '#server/life/events/fixtures'
import { fullName } from '#shared/platform/format'
import { testClub } from '#testing/vitest'
import { addChild } from '../../cast'
import { erase, findUser } from '../fixtures'
import { acceptInvitation, anotherChild, enterMember, inviteTo, merge } from './fixtures'

const club = await testClub()
const { admin } = club

const guardiansOf = async (id) => (await findUser(admin, id)).guardianIds
const familyOf = async (person) => (await person.call('GET /api/me')).members.slice(1).map(({ id }) => id)
const remove = (by, id, { accountId }) =>
  by.send(
    by === admin
      ? 'DELETE /api/members/{id}/guardians/{accountId}'
      : 'DELETE /api/me/members/{id}/guardians/{accountId}',
    { params: { id, accountId } },
  )
const invite = (sender, id, { email }) =>
  sender.send('POST /api/me/members/{id}/invitations', { params: { id }, body: { email } })

async function bringIn(sender, id, { invited, as } = {}) {
  invited ??= await club.person()
  expect((await acceptInvitation(invited, await inviteTo(sender, id, invited.email, as))).status).toBe(204)
  return invited
}

async function family() {
  const [mother, child] = [await club.person(), anotherChild()]
  const id = await addChild([mother], child)
  return { mother, child, id, father: await bringIn(mother, id) }
}

describe('removing a guardian', () => {
  test.each(['the mother', 'an admin'])('by %s takes along those whom he brought in, however far', async (who) => {
    const { mother, father, id } = await family()
    const second = await bringIn(father, id)
    const third = await bringIn(second, id)

    await remove(who === 'an admin' ? admin : mother, id, father)

    expect(await guardiansOf(id)).toEqual([mother.accountId])
    expect([await familyOf(second), await familyOf(third)]).toEqual([[], []])
    expect((await club.mailsTo(third.email)).at(-1).subject).toContain('Votre famille a changé')
  })

  test('who leaves first does not free his second address of the mother', async () => {
    const { mother, father, id } = await family()
    const second = await bringIn(father, id)
    await remove(father, id, father)
    expect(await guardiansOf(id)).toEqual([mother.accountId, second.accountId])

    expect((await remove(mother, id, second)).status).toBe(204)
  })

  test('whom nobody invited, and who has just left, still takes his second address along', async () => {
    const father = await club.person()
    const id = await addChild([father], anotherChild())
    const second = await bringIn(father, id)
    await remove(father, id, father)

    await remove(admin, id, father)

    expect([await guardiansOf(id), await familyOf(second)]).toEqual([[], []])
  })

  test('leaves a parent whom he invited and staff have confirmed', async () => {
    const { mother, father, id } = await family()
    await admin.call('PUT /api/members/{id}/guardians/{accountId}', { params: { id, accountId: father.accountId } })

    await remove(admin, id, mother)

    expect(await guardiansOf(id)).toEqual([father.accountId])
  })

  test('closes the login that he gave the child, and keeps the child', async () => {
    const { mother, father, child, id } = await family()
    const asChild = await bringIn(father, id, { invited: await club.newcomer(child), as: 'self' })

    await remove(mother, id, father)

    expect((await asChild.send('GET /api/me')).status).toBe(401)
    expect(await findUser(admin, id)).not.toHaveProperty('account')
    expect(await familyOf(mother)).toEqual([id])
  })

  test('lasts until whoever removed him, or staff, let him back', async () => {
    const { mother, father, id } = await family()
    const aunt = await bringIn(mother, id)
    await remove(mother, id, father)

    expect((await invite(aunt, id, father)).body.code).toBe('guardian_removed')
    await bringIn(mother, id, { invited: father })
    await remove(admin, id, father)
    expect((await invite(mother, id, father)).body.code).toBe('guardian_removed')
    await admin.call('PUT /api/members/{id}/guardians/{accountId}', { params: { id, accountId: father.accountId } })
    expect(await familyOf(father)).toEqual([id])
  })

  test('voids an invitation that was waiting for him', async () => {
    const { mother, id } = await family()
    const [aunt, uncle] = [await bringIn(mother, id), await club.person()]
    const waiting = await inviteTo(aunt, id, uncle.email)
    await admin.call('PUT /api/members/{id}/guardians/{accountId}', { params: { id, accountId: uncle.accountId } })
    await remove(admin, id, uncle)

    expect((await acceptInvitation(uncle, waiting)).body.code).toBe('guardian_removed')
  })

  test('is not undone by his adding the child again and inviting the mother', async () => {
    const { mother, father, child, id } = await family()
    await remove(mother, id, father)
    const copyId = await addChild([father], child)

    const answer = await acceptInvitation(mother, await inviteTo(father, copyId, mother.email), { confirmMerge: true })

    expect(answer.body.code).toBe('merge_by_club')
    expect(await guardiansOf(id)).toEqual([mother.accountId])
  })
})

describe('an invitation', () => {
  test('shows a first name alone, and is sent by known accounts only', async () => {
    const [{ mother, id }, invited] = [await family(), await club.newcomer()]
    await inviteTo(mother, id, invited.email)

    expect((await invited.call('GET /api/me/family')).received).toMatchObject([{ memberName: 'Léo' }])
    expect((await invite(invited, await addChild([invited], anotherChild()), mother)).body.code).toBe('newcomer')
  })

  test('for a child whom one had already added leaves one child, with the seats of both', async () => {
    const [{ mother, child, id }, invited] = [await family(), await club.person()]
    const event = await createEvent(admin)
    await book(invited, event, { memberId: await addChild([invited], { ...child, lastName: 'Autre-Nom' }) })

    await bringIn(mother, id, { invited })
    await club.stream.idle()

    expect(await familyOf(invited)).toEqual([id])
    expect((await readEvent(mother, event)).slots[0].mine).toMatchObject([{ memberId: id }])
    expect((await remove(mother, id, invited)).status).toBe(204)
  })

  test('for a later copy of her own child does not let its sender shut the mother out', async () => {
    const [{ mother, child, id }, sender] = [await family(), await club.person()]

    await acceptInvitation(mother, await inviteTo(sender, await addChild([sender], child), mother.email), {
      confirmMerge: true,
    })

    expect([await familyOf(mother), (await remove(sender, id, mother)).status]).toEqual([[id], 403])
  })

  test("for an invented copy of the club's child needs a tick, and leaves the real parent in charge", async () => {
    const [parent, sender, child] = [await club.person(), await club.person(), anotherChild()]
    const id = await enterMember(admin, { ...child, email: parent.email })
    await club.stream.idle()
    const invitation = await inviteTo(sender, await addChild([sender], child), parent.email)

    expect((await acceptInvitation(parent, invitation)).body.code).toBe('confirm_merge')
    await acceptInvitation(parent, invitation, { confirmMerge: true })

    expect(await familyOf(sender)).toEqual([id])
    expect([(await remove(sender, id, parent)).status, (await remove(parent, id, sender)).status]).toEqual([403, 204])
  })
})

test('a merge that would let an account act for a child says so, and needs a tick', async () => {
  const [stranger, child] = [await club.newcomer(), anotherChild()]
  const [id, duplicateId] = [await enterMember(admin, child), await addChild([stranger], child)]

  const preview = await admin.call('GET /api/members/{id}/merge', { params: { id }, query: { duplicateId } })
  const unticked = await admin.send('POST /api/members/{id}/merge', { params: { id }, body: { duplicateId } })

  expect(preview.newAccess).toEqual([
    { accountId: stranger.accountId, email: stranger.email, childName: fullName(child) },
  ])
  expect([unticked.body.code, await guardiansOf(id)]).toEqual(['confirm_access', []])
  await merge(admin, id, duplicateId)
  expect(await guardiansOf(id)).toEqual([stranger.accountId])
})

test('another family gets no id that follows a child from one event to the next', async () => {
  const { mother, father, id } = await family()
  await remove(mother, id, father)
  const seen = []
  for (const event of [await createEvent(admin), await createEvent(admin)]) {
    await book(mother, event, { memberId: id })
    seen.push(...(await readEvent(father, event)).slots[0].participants)
  }

  expect(seen.map(({ name }) => name)).toEqual(['Jeune du club', 'Jeune du club'])
  expect(new Set([id, ...seen.map(({ memberId }) => memberId)]).size).toBe(3)
})

describe("every guardian is told of a child's erasure", () => {
  const about = async ({ email }) =>
    (await club.mailsTo(email)).map(({ subject }) => subject.split(' – ')[0]).filter((subject) => /effac/.test(subject))

  test('when it is asked, and when it is done', async () => {
    const { mother, father, id } = await family()
    await father.call('PUT /api/me/members/{id}/erasure-request', { params: { id } })
    expect(await about(mother)).toEqual(["Une demande d'effacement concerne votre famille"])

    await admin.call('POST /api/members/{id}/erasure-request/grant', { params: { id } })

    expect((await about(mother)).slice(1)).toEqual(['Une fiche de votre famille a été effacée'])
    expect(await about(father)).toEqual(["Votre demande d'effacement est acceptée"])
  })

  test('when an admin deletes the child', async () => {
    const { mother, father, id } = await family()
    await erase(admin, id)

    expect([await about(mother), await about(father)]).toEqual(
      Array(2).fill(['Une fiche de votre famille a été effacée']),
    )
  })
})
