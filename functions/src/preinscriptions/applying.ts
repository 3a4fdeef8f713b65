import { conflict, invalid } from '#core/errors'
import { newId } from '#core/ids'
import { enqueue } from '#core/outbox'
import { getMembers, type Account, type Member } from '#core/people'
import { getSettings } from '#core/settings'
import type { Write } from '#core/writes'
import { NO_OPEN_PERIOD, type Application, type ApplicationInput, type Offer } from '#shared/preinscriptions'
import { activePlans, findPlan, usePlan } from '../plans/store'
import { recorded } from './notices'
import { getCalendar, markUsed, openPeriod } from './periods'
import * as store from './store'

type Origin = Pick<store.StoredPreinscription, 'source' | 'accountId' | 'memberId'>

export async function getOffer(now: Date): Promise<Offer> {
  const [calendar, plans] = await Promise.all([getCalendar(), activePlans()])
  const period = openPeriod(calendar, now)
  return period ? { period, plans } : { period: null, plans: [] }
}

/** Checks the window and the plan, and notes the day's price. The `guards` keep all three true until the write. */
export async function accept(
  input: ApplicationInput & { email: string },
  now: Date,
): Promise<{ application: Application; guards: Write[] }> {
  const [calendar, plan] = await Promise.all([getCalendar(), findPlan(input.planId)])
  const period = openPeriod(calendar, now)
  if (!period) throw conflict('no_open_period', NO_OPEN_PERIOD)
  if (!plan?.active) throw invalid({ planId: "Ce type de licence n'est plus proposé. Veuillez en choisir un autre." })
  const application: Application = {
    ...input,
    periodId: period.id,
    season: period.season,
    planName: plan.name,
    priceCents: plan.priceCents,
    submittedAt: now.toISOString(),
  }
  return { application, guards: [markUsed(calendar, period), usePlan(plan)] }
}

/** The holder first. */
export async function familyOf({ memberIds }: Account): Promise<Member[]> {
  const members = await getMembers(memberIds)
  return memberIds.flatMap((id) => members.get(id) ?? [])
}

/** Found from what was typed, so that a prefilled form changed to a sibling's name is not taken for its first person. */
export async function originOf(account: Account, form: ApplicationInput): Promise<Origin> {
  const member = (await familyOf(account)).find(
    (each) => store.nameKey(each) === store.nameKey(form) && (each.birthDate ?? form.birthDate) === form.birthDate,
  )
  return { source: 'member', accountId: account.id, ...(member && { memberId: member.id }) }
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
  const links = origin.source === 'member' ? origin : {}
  return { ...earlier, ...(changesPlan && application), ...links, version: earlier.version + 1 }
}

/** Makes a form count, once its address is proven. A repeat that changes nothing gives no write, and so no mail. */
export async function record(
  application: Application,
  origin: Origin,
  now: Date,
): Promise<{ row: store.StoredPreinscription; writes: Write[] }> {
  const [applicant, club] = await Promise.all([store.getApplicant(store.applicantIdOf(application)), getSettings()])
  const rows = await store.getPreinscriptions(applicant.preinscriptionIds)
  const earlier =
    rows.find(({ email }) => email === application.email) ??
    rows.find(({ accountId }) => accountId && accountId === origin.accountId)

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

  const mail = enqueue({ kind: 'mail', to: application.email, message: recorded(row, club.name) })
  const writes = [store.savePreinscription(row), mail]
  if (earlier) return { row, writes }
  const preinscriptionIds = [...rows.map(({ id }) => id), row.id]
  return {
    row,
    writes: [...writes, store.saveApplicant({ ...applicant, preinscriptionIds, flagged: rows.length > 0 })],
  }
}
