import { attendanceOf, readContacts } from '#life/public'
import { dueViews, openDuesOf } from '#money/public'
import { getMember, isMinor, toUsers, type Caller, type Member } from '#people/public'
import { notFound } from '#platform/errors'
import {
  familyLicences,
  getLicences,
  getRecords,
  latestAnswers,
  membershipsOfMember,
  membershipView,
  readStandings,
  type Membership,
} from '#season/public'
import type { MemberPage } from '#shared/office/member-page/member-page'
import { holds } from '#shared/platform/roles'
import { seasonAt } from '#shared/platform/season'
import { isKnownTo, relativesOf } from './family'
import { historyOf } from './history'
import { readPlaces } from './places'

async function whoStayed(id: string): Promise<Member | undefined> {
  const member = await getMember(id)
  return member?.mergedInto ? whoStayed(member.mergedInto) : member
}

async function readPapers(
  member: Member,
  memberships: Membership[],
  now: Date,
): Promise<Pick<MemberPage, 'record' | 'licence' | 'checklists' | 'answers'>> {
  const running = memberships.filter(({ season, cancelledAt }) => season >= seasonAt(now) && !cancelledAt)
  const [[record], [licence], stored, standings, answers] = await Promise.all([
    toUsers([member], now),
    familyLicences([member.id], now),
    getLicences([member.id]),
    readStandings(running, now),
    latestAnswers(member),
  ])
  return {
    record,
    answers,
    licence: licence && { ...licence, version: stored.get(member.id)?.version ?? 0 },
    checklists: standings.map(({ checklist }) => checklist),
  }
}

async function readEmergency(child: Member, now: Date): Promise<MemberPage['emergency']> {
  const whose = { memberId: child.id, season: seasonAt(now) }
  const [contactsOf, recordOf] = await Promise.all([readContacts([child]), getRecords([whose])])
  return { contacts: contactsOf(child), leavesAlone: recordOf(whose).papers?.parental?.leavesAlone ?? null }
}

async function readOtherDues(memberIds: string[], fees: Membership[]): Promise<MemberPage['dues']> {
  const others = (await openDuesOf(memberIds)).filter(({ id }) => !fees.some(({ dueId }) => dueId === id))
  return (await dueViews(others)).map((due) => ({ ...due, memberId: due.memberId ?? '' }))
}

export async function readMemberPage(askedId: string, caller: Caller, now: Date): Promise<MemberPage> {
  const member = await whoStayed(askedId)
  const memberships = member ? await membershipsOfMember(member.id) : []
  // A cancelled fee leaves no `lastSeason`, yet the treasurer may have it to refund.
  if (!member || !(isKnownTo(caller, member, now) || memberships.length > 0))
    throw notFound("Cette fiche n'existe pas, ou votre rôle n'y donne pas accès.")
  const { id, firstName, lastName, erasedAt } = member
  if (erasedAt) return { id, firstName, lastName, erasedAt }

  const isSecretary = holds(caller.roles, 'secretary')
  const isTreasurer = holds(caller.roles, 'treasurer')
  const isCoach = holds(caller.roles, 'coach')
  const looksAfter = isSecretary || isCoach
  const family = await relativesOf(member, caller, now)
  const [papers, emergency, placesOf, dues, attendance] = await Promise.all([
    isSecretary ? readPapers(member, memberships, now) : undefined,
    looksAfter && isMinor(member, now) ? readEmergency(member, now) : undefined,
    looksAfter ? readPlaces(seasonAt(now)) : undefined,
    isTreasurer ? readOtherDues([id, ...family.map((relative) => relative.id)], memberships) : undefined,
    isCoach ? attendanceOf(id, now) : undefined,
  ])
  const fees =
    isSecretary || isTreasurer
      ? memberships.map((membership) => membershipView(membership, { ...member, birthDate: undefined }))
      : undefined
  const parts = { ...papers, family, emergency, groups: placesOf?.(id), fees, dues, attendance }
  return { id, firstName, lastName, ...parts, history: historyOf(member, parts) }
}
