import {
  isMinor,
  memberItem,
  newMember,
  notedAddressesOf,
  replaceMember,
  requireMember,
  type AddressChange,
  type Member,
  type MemberDetails,
} from '#people/public'
import { conflict, invalid } from '#platform/errors'
import { insert, type Write } from '#platform/writes'
import { isSamePerson, MAX_CONTACTS } from '#shared/people/members/family-rules'
import { fullName } from '#shared/platform/format'
import { seasonName } from '#shared/platform/season'
import type { PersonInput } from '#shared/season/memberships/memberships'
import { correctionsOf, signedPapers, withBlanksFilled } from '../enrolment/answers'
import { readAddresses } from '../enrolment/families'
import { getPreinscription, savePreinscription, type StoredPreinscription } from '../enrolment/store'
import { ownForm } from './forms'

/** Who a line of an enrolment is about, and the writes that make it so. */
export interface Identified {
  member: Member
  isNew: boolean
  row?: StoredPreinscription
  writes: Write[]
  address?: AddressChange
}

/** Enrolling vouches for a person, and makes their family known. */
export const enrolledFor = (member: Member, season: number): Member => ({
  ...member,
  isVouchedFor: true,
  lastSeason: Math.max(member.lastSeason ?? season, season),
})

/** An adult's address is their own; a child's, or a second one, is that of someone who answers for them. */
function withAddress(member: Member, email: string | null, now: Date): Member {
  if (!email || notedAddressesOf(member).includes(email)) return member
  if (!isMinor(member, now) && !member.email && !member.accountId) return { ...member, email }
  const contacts = [...(member.contacts ?? []), { email }]
  if (contacts.length <= MAX_CONTACTS) return { ...member, contacts }
  throw conflict('too_many_contacts', `${fullName(member)} a déjà ${MAX_CONTACTS} contacts.`)
}

type Found = { before?: Member; member: Member }

function create(
  { firstName, lastName, birthDate, email }: MemberDetails & { email: string | null },
  others: Member[],
  season: number,
  now: Date,
): Found {
  const member = withAddress(enrolledFor(newMember({ firstName, lastName, birthDate }, now), season), email, now)
  if (others.some((other) => isSamePerson(other, member)))
    throw conflict(
      'namesake',
      `${fullName(member)} figure déjà parmi les membres. Choisissez ce membre, ou confirmez qu'il s'agit d'une autre personne.`,
    )
  return { member }
}

async function link(memberId: string, email: string | null, season: number, now: Date): Promise<Found> {
  const before = await requireMember(memberId)
  return { before, member: withAddress(enrolledFor(before, season), email, now) }
}

const saved = ({ before, member }: Found): Identified => ({
  member,
  isNew: !before,
  writes: [before ? replaceMember(before, member) : insert(memberItem(member))],
  address: { before, after: member },
})

/** Only a form from an address of the member's fills their record and signs for them. Any other waits for staff. */
async function withForm(found: Found, row: StoredPreinscription | undefined, now: Date): Promise<Identified> {
  if (!row) return saved(found)
  const isTrusted = (await readAddresses([found.member]))(found.member.id).includes(row.email)
  const member = isTrusted && !row.isReviewed ? withBlanksFilled(found.member, row) : found.member
  const isReviewed = row.isReviewed ?? ((isTrusted && correctionsOf(member, row).length === 0) || undefined)
  const settled = { ...row, memberId: member.id, isReviewed, seatedAt: now.toISOString(), isQueued: undefined }
  const identified = saved({ ...found, member })
  const papers = isTrusted || row.isReviewed ? await signedPapers(member, row, now) : []
  return {
    ...identified,
    row,
    writes: [...identified.writes, savePreinscription({ ...settled, version: row.version + 1 }), ...papers],
  }
}

/** `known` gives the members that a new one must not repeat. */
export async function identify(
  person: PersonInput,
  season: number,
  known: () => Promise<Member[]>,
  now: Date,
): Promise<Identified> {
  const others = (): Promise<Member[]> => (person.isNamesake ? Promise.resolve([]) : known())
  if (!person.preinscriptionId) {
    const found = person.newcomer
      ? create(person.newcomer, await others(), season, now)
      : await link(person.memberId ?? '', null, season, now)
    return withForm(found, await ownForm(found.member, season), now)
  }

  const row = await getPreinscription(person.preinscriptionId)
  if (row.season !== season)
    throw invalid({ season: `La pré-inscription de ${fullName(row)} concerne la saison ${seasonName(row.season)}` })
  if (row.memberId && person.memberId && row.memberId !== person.memberId)
    throw conflict('other_member', `La pré-inscription de ${fullName(row)} concerne un autre membre.`)

  const memberId = row.memberId ?? person.memberId
  const found = memberId
    ? await link(memberId, person.trustAddress ? row.email : null, season, now)
    : create(row, await others(), season, now)
  return withForm(found, row, now)
}
