import type { Account, Member } from '#people/public'
import { newId } from '#platform/ids'
import { enqueue } from '#platform/outbox'
import { getSettings } from '#platform/settings'
import { getMany } from '#platform/table'
import type { Write } from '#platform/writes'
import { isSamePerson } from '#shared/people/members/family-rules'
import type { Application, ApplicationInput } from '#shared/season/enrolment/preinscriptions'
import type { Membership } from '../memberships/model'
import { membershipKey } from '../memberships/store'
import { recorded } from './notices'
import * as store from './store'

type Origin = Pick<store.StoredPreinscription, 'source' | 'accountId' | 'memberId'>

/** Found from what was typed, so that a prefilled form changed to a sibling's name is not taken for its first person. */
export function originAmong(family: Member[], account?: Account): (form: ApplicationInput) => Origin {
  return (form) => {
    const member = family.find((each) => isSamePerson(each, form))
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
