import type { Account, Member } from '#people/public'
import type { Item, Key } from '#platform/table'
import {
  canSign,
  dueCents,
  isMinorIn,
  membershipKey,
  papersGiven,
  recordKey,
  type ChecklistRecord,
  type Membership,
} from '#season/public'
import type { MemberDashboard } from '#shared/office/dashboards/member'
import { parisDate } from '#shared/platform/format'
import { sum } from '#shared/platform/money'
import { likelySeason, seasonAt } from '#shared/platform/season'

/** Of this season, and of the next once the club enrols for it. Keys only, so that they cost no call of their own. */
export function dossierKeys(memberIds: string[], now: Date): Key[] {
  const seasons = [...new Set([seasonAt(now), likelySeason(parisDate(now))])]
  return seasons.flatMap((season) =>
    memberIds.flatMap((memberId) => [membershipKey(memberId, season), recordKey({ memberId, season })]),
  )
}

/** What the family has left to do, from the items of `dossierKeys`. Nothing if none of them is enrolled. */
export function toDossiers(items: Item[], family: Member[], account: Account, now: Date): MemberDashboard['dossiers'] {
  const all = <Value>(wanted: string): Value[] => items.filter(({ entity }) => entity === wanted) as Value[]
  const memberships = all<Membership>('membership').filter(({ cancelledAt }) => !cancelledAt)
  if (memberships.length === 0) return null

  function lacksPapers(member: Member, { memberId, season }: Membership): boolean {
    if (memberId !== member.id) return false
    const record = all<ChecklistRecord>('checklist').find(
      (each) => each.memberId === memberId && each.season === season,
    )
    return Object.values(papersGiven(record?.papers ?? {}, isMinorIn(member, season, now))).includes(false)
  }

  return {
    toSign: family
      .filter((member) => canSign(account, member, now) && memberships.some((each) => lacksPapers(member, each)))
      .map(({ firstName }) => firstName),
    dueCents: sum(memberships.map((membership) => Math.max(0, dueCents(membership)))),
  }
}
