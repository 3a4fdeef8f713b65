import type { Cast } from '#server/people/cast'
import { instalments } from '#shared/money/dues/dues-rules'
import type { Input } from '#shared/platform/contract'
import { parisDate } from '#shared/platform/format'
import { firstDayOf, seasonAt, seasonOf } from '#shared/platform/season'
import { addDays, addMonths } from '#shared/platform/time'
import type { Plan, PlanCategory } from '#shared/season/memberships/plans'
import { FAMILY_DISCOUNT } from '#shared/season/memberships/prices'

type Enrolment = Input<'POST /api/memberships'>['body']
type Payments = NonNullable<Enrolment['payments']>

async function plansOf({ admin }: Cast): Promise<Record<PlanCategory, Plan>> {
  const { items } = await admin.call('GET /api/plans')
  return Object.fromEntries(items.map((plan) => [plan.category, plan])) as Record<string, Plan>
}

const on = ({ id }: Plan, ...memberIds: string[]): Enrolment['people'] =>
  memberIds.map((memberId) => ({ memberId, planId: id, discount: null }))

/** Before last season's books are closed. Two of these people have not come back. */
export async function seedPastMemberships(cast: Cast): Promise<void> {
  const { admin, member, childId, adultIds, youthIds } = cast
  const { youth, adult } = await plansOf(cast)
  const season = seasonAt(new Date()) - 1
  const people = [
    ...on(adult, member.memberId, cast.treasurer.memberId, ...adultIds.slice(0, 2), ...adultIds.slice(-1)),
    ...on(youth, childId, ...youthIds.slice(0, 2)),
  ]
  const payments: Payments = people.map(({ planId }, beneficiary) => {
    return { means: 'transfer', amountCents: (planId === youth.id ? youth : adult).priceCents, beneficiary }
  })
  await admin.call('POST /api/memberships', {
    body: { season, date: `${season}-09-10`, people, payments, sendMail: false },
  })
}

export const rank = 120

export async function seed(cast: Cast): Promise<void> {
  const { admin, coach, member, childId, adultIds, youthIds } = cast
  const { youth, adult, competition } = await plansOf(cast)
  const today = parisDate(new Date())
  const season = seasonOf(today)
  const date = [addDays(today, -35), firstDayOf(season)].sort()[1] as string
  const enrol = (people: Enrolment['people'], payments: Payments): Promise<unknown> =>
    admin.call('POST /api/memberships', { body: { season, date, people, payments, sendMail: false } })
  const cheques = (cents: number, count: number, first: number, bank: string): Payments =>
    instalments(cents, count).map((amountCents, index) => {
      return { means: 'cheque', amountCents, bank, reference: String(first + index), cashOn: addMonths(date, index) }
    })
  const each = (means: 'transfer' | 'cash', { priceCents }: Plan, count: number): Payments =>
    Array.from({ length: count }, (_, beneficiary) => ({ means, amountCents: priceCents, beneficiary }))

  const discount = { amountCents: 15_00, reason: FAMILY_DISCOUNT }
  await enrol(
    [...on(adult, member.memberId), { memberId: childId, planId: youth.id, discount }],
    cheques(adult.priceCents + youth.priceCents - discount.amountCents, 3, 4410271, 'Banque du Volant'),
  )
  await enrol(on(competition, ...adultIds.slice(0, 1)), cheques(competition.priceCents, 3, 7730118, 'Crédit du Filet'))
  await enrol(on(youth, ...youthIds.slice(0, 1)), [
    { means: 'pass-sport', amountCents: 70_00, reference: '00-DEMO-DEMO' },
    ...cheques(youth.priceCents - 70_00, 1, 2096554, 'Caisse des Plumes'),
  ])
  // The last of each group has not paid yet.
  await enrol(on(competition, coach.memberId, ...adultIds.slice(1, 6)), each('transfer', competition, 5))
  await enrol(on(adult, admin.memberId, ...adultIds.slice(6, 9)), each('transfer', adult, 3))
  await enrol(on(youth, ...youthIds.slice(1)), each('cash', youth, youthIds.length - 2))

  const params = { id: competition.id }
  const later = {
    midSeason: { from: `${season + 1}-03-01`, priceCents: 95_00 },
    groupIds: ['grp_thursday-competitors'],
  }
  await admin.call('PUT /api/plans/{id}', { params, body: { ...competition, ...later, version: 1 } })
}
