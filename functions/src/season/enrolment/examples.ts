import type { Client } from '#local/client'
import { transact } from '#platform/writes'
import { getMembers } from '#server/people/records'
import { createPlan } from '#server/site/articles/fixtures'
import type { ApplicationInput } from '#shared/season/enrolment/preinscriptions'
import type { TestClub } from '#testing/club'
import type { Examples } from '#testing/examples'
import { getClubForm } from './club-form'
import { askToJoin, HOUSEHOLD, newApplicant, openPeriod } from './fixtures'
import { newInvitation } from './invitations'

const INACTIVE = { startsAt: '2030-06-01T00:00:00Z', endsAt: '2030-07-01T00:00:00Z' }

async function aForm(admin: Client): Promise<ApplicationInput> {
  await openPeriod(admin)
  return newApplicant(await createPlan(admin))
}

const aLink: Examples['POST /api/public/preinscriptions/confirm'] = async (club) => ({
  body: { token: await askToJoin(club, await aForm(club.admin)) },
})

async function anInvitation({ person }: TestClub): Promise<{ token: string }> {
  const { email, memberId } = await person()
  const { path, write } = newInvitation(email, [...(await getMembers([memberId])).values()], new Date())
  await transact([write])
  return { token: path.split('=')[1] ?? '' }
}

const aPeriod: Examples['PUT /api/preinscription-periods/{id}'] = async ({ admin }) => ({
  params: await admin.call('POST /api/preinscription-periods', { body: INACTIVE }),
  body: { ...INACTIVE, version: 1 },
})

const aDuplicate: Examples['DELETE /api/preinscriptions/{id}'] = async (club) => {
  const body = await aForm(club.admin)
  await club.visitor.call('POST /api/public/preinscriptions/confirm', { body: { token: await askToJoin(club, body) } })
  return { params: await club.admin.call('POST /api/me/preinscriptions', { body }) }
}

export const examples: Examples = {
  'GET /api/public/preinscriptions/offer': () => ({}),
  'POST /api/public/preinscriptions': async ({ admin, newEmail }) => ({
    body: { people: [await aForm(admin)], email: newEmail() },
  }),
  'POST /api/public/preinscriptions/preview': aLink,
  'POST /api/public/preinscriptions/confirm': aLink,
  'POST /api/public/preinscriptions/invitation': async (club) => ({ body: await anInvitation(club) }),
  'POST /api/public/preinscriptions/renewal': async (club) => ({
    body: { ...(await anInvitation(club)), people: [await aForm(club.admin)] },
  }),
  'GET /api/me/preinscriptions': () => ({}),
  'POST /api/me/preinscriptions': async ({ admin }) => ({ body: await aForm(admin) }),
  'POST /api/me/preinscriptions/family': async ({ admin }) => ({
    body: { people: [{ ...(await aForm(admin)), gender: 'female' }], household: HOUSEHOLD },
  }),
  'PUT /api/preinscriptions/form': async () => ({ body: await getClubForm() }),
  'POST /api/preinscriptions/{id}/review': async ({ admin, person }) => {
    const form = await aForm(admin)
    const { firstName, lastName, birthDate } = form
    const member = await person({ firstName, lastName, birthDate })
    return {
      params: await member.call('POST /api/me/preinscriptions', { body: form }),
      body: { accepted: [], version: 1 },
    }
  },
  'GET /api/preinscriptions': () => ({}),
  'DELETE /api/preinscriptions/{id}': aDuplicate,
  'DELETE /api/preinscriptions/{id}/flag': aDuplicate,
  'POST /api/preinscription-periods': () => ({ body: INACTIVE }),
  'PUT /api/preinscription-periods/{id}': aPeriod,
  'DELETE /api/preinscription-periods/{id}': aPeriod,
}
