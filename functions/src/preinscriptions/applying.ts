import { conflict, invalid } from '#core/errors'
import { newId } from '#core/ids'
import { enqueue } from '#core/outbox'
import type { Account, Member } from '#core/people'
import { getSettings } from '#core/settings'
import { getMany } from '#core/table'
import type { Write } from '#core/writes'
import {
  NO_OPEN_PERIOD,
  type Application,
  type ApplicationInput,
  type Offer,
  type Relative,
} from '#shared/preinscriptions'
import type { Membership } from '../memberships/model'
import { getMemberships, membershipKey } from '../memberships/store'
import { activePlans, findPlan, usePlan } from '../plans/store'
import { recorded } from './notices'
import { getCalendar, markUsed, openPeriod } from './periods'
import * as store from './store'

const PLAN_WITHDRAWN = "Ce forfait n'est plus proposé. Veuillez en choisir un autre."

type Origin = Pick<store.StoredPreinscription, 'source' | 'accountId' | 'memberId'>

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
    if (people.slice(0, index).some((other) => store.personKey(other) === store.personKey(person)))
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

/** Found from what was typed, so that a prefilled form changed to a sibling's name is not taken for its first person. */
export function originAmong(family: Member[], account?: Account): (form: ApplicationInput) => Origin {
  return (form) => {
    const member = family.find(
      (each) => store.nameKey(each) === store.nameKey(form) && (each.birthDate ?? form.birthDate) === form.birthDate,
    )
    return {
      ...(account ? { source: 'member', accountId: account.id } : { source: 'visitor' }),
      ...(member && { memberId: member.id }),
    }
  }
}

/** The rows whose member has a membership for their season. */
export async function enrolledAmong(rows: store.StoredPreinscription[]): Promise<Set<string>> {
  const keys = rows.flatMap(({ memberId, season }) => (memberId ? [membershipKey(memberId, season)] : []))
  const memberships = (await getMany<Membership>(keys)).filter(({ cancelledAt }) => !cancelledAt)
  const held = new Set(memberships.map(({ memberId, season }) => `${memberId} ${season}`))
  return new Set(rows.filter(({ memberId, season }) => held.has(`${memberId} ${season}`)).map(({ id }) => id))
}

/** A repeat changes the plan if it is the later form; the same plan keeps its first price. */
function repeated(
  earlier: store.StoredPreinscription,
  application: Application,
  origin: Origin,
): store.StoredPreinscription {
  const changesPlan = application.planId !== earlier.planId && application.submittedAt > earlier.submittedAt
  const addsLink = origin.memberId && !earlier.memberId
  if (!changesPlan && !addsLink) return earlier
  const links = origin.source === 'member' || addsLink ? origin : {}
  return { ...earlier, ...(changesPlan && application), ...links, version: earlier.version + 1 }
}

async function recordOne(
  application: Application,
  origin: Origin,
  now: Date,
): Promise<{ row: store.StoredPreinscription; writes: Write[] }> {
  const applicant = await store.getApplicant(store.applicantIdOf(application))
  const rows = await store.getPreinscriptions(applicant.preinscriptionIds)
  const earlier =
    rows.find(({ email }) => email === application.email) ??
    rows.find(({ accountId }) => accountId && accountId === origin.accountId)
  // Once enrolled, only the club changes the plan.
  if (earlier && (await enrolledAmong([earlier])).size > 0) return { row: earlier, writes: [] }

  const row = earlier
    ? repeated(earlier, application, origin)
    : {
        ...application,
        ...origin,
        id: newId('pre'),
        applicantId: applicant.id,
        createdAt: now.toISOString(),
        version: 1,
      }
  if (row === earlier) return { row, writes: [] }

  const writes = [store.savePreinscription(row)]
  if (earlier) return { row, writes }
  const preinscriptionIds = [...rows.map(({ id }) => id), row.id]
  return {
    row,
    writes: [...writes, store.saveApplicant({ ...applicant, preinscriptionIds, flagged: rows.length > 0 })],
  }
}

/** Makes a form count, once its address is proven. A repeat that changes nothing gives no write, and so no mail. */
export async function record(
  applications: Application[],
  originOf: (form: ApplicationInput) => Origin,
  now: Date,
): Promise<{ rows: store.StoredPreinscription[]; writes: Write[] }> {
  const results = await Promise.all(applications.map((each) => recordOne(each, originOf(each), now)))
  const [rows, writes] = [results.map(({ row }) => row), results.flatMap((each) => each.writes)]
  const to = applications[0]?.email
  if (!to || writes.length === 0) return { rows, writes }
  return {
    rows,
    writes: [...writes, enqueue({ kind: 'mail', to, message: recorded(rows, (await getSettings()).name) })],
  }
}
