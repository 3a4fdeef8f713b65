import type { Member } from '#people/public'
import type { AnyItem } from '#platform/whole-table'
import { withDues } from './dues'
import { toHolidays, toSeance, toSettings, withEnd } from './format-2-calendar'
import { withAuthor } from './format-2-messages'
import { withLicenceSeason } from './licence-seasons'
import type { Stored } from './migrations'
import { withMissed } from './missed-balances'
import { withUsedParts } from './used-parts'

// The keys and routes named here are those of format 1, and stay as they are whatever the code becomes.

const ENTERED_BY_STAFF = [
  'POST /api/members',
  'POST /api/accounts',
  'POST /api/members/{id}/account',
  'PUT /api/members/{id}/guardians/{accountId}',
]

const memberAt = (club: Stored, id: unknown): AnyItem | undefined =>
  club.at({ pk: `MEMBER#${String(id)}`, sk: 'MEMBER' })

/** Format 1 did not note who entered a member, so this goes by what only staff could have left. */
function wasVouchedFor(member: AnyItem, club: Stored): boolean {
  const { id, accountId, guardianIds, email, contacts = [], presumedAdult, mergedIds = [] } = member as AnyItem & Member
  const account = club.at({ pk: `ACCOUNT#${accountId}`, sk: 'ACCOUNT' })
  const licence = club.at({ pk: member.pk, sk: 'LICENCE' })
  const isInLog = (each: string): boolean =>
    club.where('audit', 'subjects', each).some(({ action }) => ENTERED_BY_STAFF.includes(String(action)))
  return (
    (account ? !account.termsAcceptedAt : guardianIds.length === 0) ||
    Boolean(email ?? presumedAdult) ||
    contacts.length > 0 ||
    (licence !== undefined && !licence.matchedAs) ||
    club.where('membership', 'memberId', id).length > 0 ||
    [id, ...mergedIds].some(isInLog)
  )
}

function toMember(member: AnyItem, club: Stored): AnyItem {
  if (member.erasedAt) return member
  const seasons = club
    .where('membership', 'memberId', member.id)
    .flatMap(({ season, cancelledAt }) => (cancelledAt ? [] : Number(season)))
  return {
    ...member,
    ...(wasVouchedFor(member, club) && { isVouchedFor: true }),
    ...(seasons.length > 0 && { lastSeason: Math.max(...seasons) }),
  }
}

/** A licence found by name for someone whom only their family entered may be another child's. */
function keepsLicence(memberId: unknown, club: Stored): boolean {
  const member = memberAt(club, memberId)
  return !member || Boolean(member.erasedAt ?? member.isVouchedFor) || wasVouchedFor(member, club)
}

export function toFormat2(item: AnyItem, club: Stored): AnyItem | AnyItem[] | undefined {
  switch (item.entity) {
    case 'account':
      return item.status === 'active' ? { acceptedAt: item.createdAt, ...item } : item
    case 'announcement':
      return withAuthor(item, club)
    case 'settings':
      return withUsedParts(toSettings(item), club)
    case 'event':
      return withEnd(toSeance(item, club))
    case 'holidays':
      return toHolidays(item)
    case 'member':
      return toMember(item, club)
    case 'claim':
      return { ...item, gsi3sk: `EXPENSE#${String(item.id)}` }
    case 'closing':
      return withMissed(item, club)
    case 'licence':
      return keepsLicence(item.memberId, club) ? withLicenceSeason(item) : undefined
    case 'licence-number':
      return keepsLicence(item.memberId, club) ? item : undefined

    case 'outbox': {
      const task = item.task as { kind: string } | undefined
      return task?.kind === 'readdress-preinscriptions' ? { ...item, task: { ...task, kind: 'address-changed' } } : item
    }
    default:
      return withDues(item, club)
  }
}
