import { membersInOrder, recipientsOf, type Member } from '#people/public'
import { conflict } from '#platform/errors'
import { enqueue, enqueueEach, outboxId, type FeatureTasks } from '#platform/outbox'
import { get, type Key } from '#platform/table'
import { insert, transact, update, type Write } from '#platform/writes'
import { personKey } from '#shared/people/members/family-rules'
import { fullName } from '#shared/platform/format'
import { seasonName } from '#shared/platform/season'
import type { Renewal } from '#shared/season/memberships/memberships'
import { newInvitation } from '../enrolment/invitations'
import { getCalendar, openPeriod } from '../enrolment/periods'
import { preinscriptionsOf } from '../enrolment/store'
import { comeBack } from './notices'
import { membershipsOf } from './store'

const renewalKey = (season: number): Key => ({ pk: `RENEWAL#${season}`, sk: 'RENEWAL' })

/** Members of the season before who have neither enrolled nor pre-inscribed. */
async function yetToRenew(season: number): Promise<Member[]> {
  const [previous, current, rows] = await Promise.all([
    membershipsOf(season - 1),
    membershipsOf(season),
    preinscriptionsOf(season),
  ])
  const back = new Set([...current, ...rows].map(({ memberId }) => memberId))
  const applied = new Set(rows.filter(({ memberId }) => !memberId).map(personKey))
  const ids = previous.map(({ memberId }) => memberId).filter((id) => !back.has(id))
  const members = await membersInOrder(ids)
  return members.filter((member) => !member.erasedAt && !applied.has(personKey(member)))
}

export async function readRenewal(now: Date): Promise<Renewal> {
  const season = openPeriod(await getCalendar(), now)?.season
  if (!season) return { season: null, waitingCount: 0, unreachable: [] }
  const [waiting, sent] = await Promise.all([yetToRenew(season), get<Partial<Renewal>>(renewalKey(season))])
  const reached = new Set((await recipientsOf(waiting, now)).flatMap(({ members }) => members))
  const unreachable = waiting.filter((member) => !reached.has(member)).map(fullName)
  return { ...sent, season, waitingCount: waiting.length, unreachable }
}

export async function startRenewal(season: number, now: Date): Promise<Write[]> {
  if (openPeriod(await getCalendar(), now)?.season !== season)
    throw conflict('no_open_period', `Ouvrez d'abord une période de pré-inscription pour ${seasonName(season)}.`)
  const item = { ...renewalKey(season), entity: 'renewal', invitedAt: now.toISOString() }
  return [
    insert(item, () => conflict('already_invited', `Les invitations pour ${seasonName(season)} sont déjà parties.`)),
    enqueue({ kind: 'invite-renewals', season }),
  ]
}

/** One mail per address. Its id derives from the season, so a run that follows a failure sends only what is left. */
export async function inviteRenewals({ season }: { season: number }): Promise<void> {
  const now = new Date()
  const recipients = await recipientsOf(await yetToRenew(season), now)
  const invitations = recipients.map(({ email, members }) => {
    const { path, write } = newInvitation(email, members, now)
    const message = comeBack(
      season,
      members.map(({ firstName }) => firstName),
      path,
    )
    return [enqueue({ kind: 'mail', to: email, message }, outboxId('renewal', String(season), email)), write]
  })
  await enqueueEach(invitations)
  await transact([update(renewalKey(season), 'SET mailCount = :count', { values: { count: recipients.length } })])
}

declare module '#platform/outbox' {
  interface Tasks {
    'invite-renewals': { season: number }
  }
}

export const tasks: FeatureTasks = { runners: { 'invite-renewals': inviteRenewals } }
