import type { Member } from '#people/public'
import { conflict, invalid } from '#platform/errors'
import type { Write } from '#platform/writes'
import { isSamePerson } from '#shared/people/members/family-rules'
import {
  NO_OPEN_PERIOD,
  type Application,
  type ApplicationInput,
  type Offer,
  type Relative,
} from '#shared/season/enrolment/preinscriptions'
import { activePlans, findPlan, usePlan } from '../memberships/plans/store'
import { getMemberships } from '../memberships/store'
import { getCalendar, markUsed, openPeriod } from './periods'

const PLAN_WITHDRAWN = "Ce forfait n'est plus proposé. Veuillez en choisir un autre."

export async function getOffer(now: Date): Promise<Offer> {
  const [calendar, plans] = await Promise.all([getCalendar(), activePlans()])
  const period = openPeriod(calendar, now)
  return period ? { period, plans } : { period: null, plans: [] }
}

/** Checks the window and the plans, and notes the day's prices. The `guards` keep all three true until the write. */
export async function accept(
  email: string,
  people: ApplicationInput[],
  now: Date,
  planField = (index: number): string => `people.${index}.planId`,
): Promise<{ applications: Application[]; guards: Write[] }> {
  const [calendar, plans] = await Promise.all([
    getCalendar(),
    Promise.all(people.map(({ planId }) => findPlan(planId))),
  ])
  const period = openPeriod(calendar, now)
  if (!period) throw conflict('no_open_period', NO_OPEN_PERIOD)
  const guards = new Map<string, Write>()
  const applications = people.map((person, index): Application => {
    const plan = plans[index]
    if (!plan?.active) throw invalid({ [planField(index)]: PLAN_WITHDRAWN })
    if (people.slice(0, index).some((other) => isSamePerson(other, person)))
      throw invalid({ [`people.${index}.firstName`]: 'Cette personne figure déjà dans le formulaire' })
    guards.set(plan.id, usePlan(plan))
    const price = { planName: plan.name, priceCents: plan.priceCents }
    return { ...person, ...price, email, periodId: period.id, season: period.season, submittedAt: now.toISOString() }
  })
  return { applications, guards: [markUsed(calendar, period), ...guards.values()] }
}

/** Each with the plan that they had in the season before, if it is still on offer. */
export async function prefill(members: Member[], { period, plans }: Offer): Promise<Relative[]> {
  const last =
    period &&
    (await getMemberships(
      members.map(({ id }) => id),
      period.season - 1,
    ))
  return members.map((member) => ({
    ...member,
    planId: plans.find(({ id }) => id === last?.get(member.id)?.planId)?.id,
  }))
}
