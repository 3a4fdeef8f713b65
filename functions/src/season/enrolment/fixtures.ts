import type { Client } from '#local/client'
import type { ClubForm, Household } from '#shared/season/enrolment/form'
import { isOpen, type ApplicationInput, type Period } from '#shared/season/enrolment/preinscriptions'
import type { TestClub } from '#testing/club'
import { linkIn } from '#testing/mail'

const inDays = (days: number): string => new Date(Date.now() + days * 86_400_000).toISOString()

/** The period that is open now, made if there is none. */
export async function openPeriod(admin: Client): Promise<Period> {
  const { calendar } = await admin.call('GET /api/preinscriptions', { query: {} })
  const body = { startsAt: inDays(-10), endsAt: inDays(60), active: true }
  return (
    calendar?.periods.find((period) => isOpen(period, inDays(0))) ??
    (await admin.call('POST /api/preinscription-periods', { body }))
  )
}

let count = 0

/** Someone whom nobody has pre-inscribed. */
export const newApplicant = ({ id }: { id: string }): ApplicationInput => ({
  firstName: 'Zoé',
  lastName: `Cœur N${++count}`,
  birthDate: '2014-04-03',
  planId: id,
})

export const HOUSEHOLD: Household = {
  phone: '06 39 98 12 34',
  address: '4 allée du Volant',
  postalCode: '67999',
  city: 'Plumeville',
  guardian: { firstName: 'Camille', lastName: 'Cœur' },
  emergency: { name: 'Mamie Odile', phone: '06 39 98 56 78' },
  acceptsRules: true,
}

export async function changeForm(admin: Client, changes: Partial<ClubForm>): Promise<void> {
  const { calendar } = await admin.call('GET /api/preinscriptions', { query: {} })
  await admin.call('PUT /api/preinscriptions/form', { body: { ...(calendar?.form as ClubForm), ...changes } })
}

/** Fills the visitors' form, and gives the token of the link that it mails. */
export async function askToJoin(
  club: TestClub,
  form: ApplicationInput | ApplicationInput[],
  email = club.newEmail(),
  household?: Household,
): Promise<string> {
  const tokens = async (): Promise<string[]> =>
    (await club.mailsTo(email.toLowerCase()))
      .filter(({ subject }) => subject.startsWith('Confirmez votre pré-inscription'))
      .map((mail) => linkIn(mail).split('#token=')[1] ?? '')
  const earlier = await tokens()
  await club.visitor.call('POST /api/public/preinscriptions', { body: { email, people: [form].flat(), household } })
  return (await tokens()).find((token) => !earlier.includes(token)) ?? ''
}
