import { getMembers, type Member } from '#people/public'
import { getMany } from '#platform/table'
import { isSamePerson, nameKey } from '#shared/people/members/family-rules'
import type { FormState } from '#shared/season/enrolment/preinscriptions'
import type { Membership } from '../memberships/model'
import { everyMembership, membershipKey } from '../memberships/store'
import { preinscriptionsOf, type StoredPreinscription as Row } from './store'

/** A form sent after a cancellation asks to come back. */
export function stateOf({ isQueued, submittedAt }: Row, membership?: Membership): FormState {
  if (membership && !membership.cancelledAt) return 'enrolled'
  if (membership?.cancelledAt && membership.cancelledAt >= submittedAt) return 'left'
  return isQueued ? 'queued' : 'waiting'
}

export const isSettled = (state: FormState): boolean => state === 'enrolled' || state === 'left'

async function holdersOf(seasons: number[]): Promise<Member[]> {
  const memberships = await Promise.all([...new Set(seasons)].map(everyMembership))
  return [...(await getMembers(memberships.flat().map(({ memberId }) => memberId))).values()]
}

/**
 * What became of each form. One that names no member is settled by a membership under the same name and birth date,
 * however it was made. For a family, give `among` its own members, so that a form tells nothing of anyone else.
 */
export async function readStates(
  rows: Row[],
  among?: Member[],
): Promise<(row: Row) => { state: FormState; memberId?: string }> {
  const known = among ?? (await holdersOf(rows.flatMap(({ memberId, season }) => (memberId ? [] : season))))
  const named = new Map<string, Member[]>()
  for (const member of known) named.set(nameKey(member), [...(named.get(nameKey(member)) ?? []), member])
  const idsOf = (row: Row): string[] =>
    row.memberId
      ? [row.memberId]
      : (named.get(nameKey(row)) ?? []).flatMap((member) => (isSamePerson(member, row) ? member.id : []))

  const found = await getMany<Membership>(rows.flatMap((row) => idsOf(row).map((id) => membershipKey(id, row.season))))
  const memberships = new Map(found.map((each) => [`${each.memberId} ${each.season}`, each]))
  return (row) => {
    const own = idsOf(row).flatMap((id) => memberships.get(`${id} ${row.season}`) ?? [])
    const membership = own.find(({ cancelledAt }) => !cancelledAt) ?? own[0]
    return { state: stateOf(row, membership), memberId: membership?.memberId ?? idsOf(row)[0] }
  }
}

/** The forms that the club has yet to validate. */
export async function countWaitingForms(season: number): Promise<number> {
  const rows = await preinscriptionsOf(season)
  const settle = await readStates(rows)
  return rows.filter((row) => settle(row).state === 'waiting').length
}
