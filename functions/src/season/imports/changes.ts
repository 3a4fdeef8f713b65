import { notedAddressesOf, wasDropped, type Contact, type Member } from '#people/public'
import { GENDER_LABELS, type Gender } from '#shared/people/genders'
import { MAX_CONTACTS } from '#shared/people/members/family-rules'
import { formatDate, parisDate, squash } from '#shared/platform/format'
import { IMPORT_FIELDS } from '#shared/season/imports/import-fields'
import { DISCIPLINES } from '#shared/season/licences/disciplines'
import type { Licence, Rankings } from '#shared/season/licences/licences'
import { changeSeasons, type ToldSeasons } from '../licences/from-file'
import { isVoid } from '../licences/matching'
import type { NewLicence, StoredLicence } from '../licences/model'
import { isSameName } from './contacts'
import type { Person } from './person'

/** `after` is absent when nothing changes. */
export interface Change<Value> {
  after?: Value
  details: string[]
  warnings: string[]
}

const FIELDS = [
  'lastName',
  'firstName',
  'birthDate',
  'gender',
  'email',
  'phone',
  'address',
  'postalCode',
  'city',
  'country',
] as const
type Field = (typeof FIELDS)[number]

/** `DUPONT` does not replace `Dupont`, nor `+336…` `06…`. */
function isSame(field: Field, one?: string, other?: string): boolean {
  if (!one || !other) return false
  if (one === other || field === 'email') return one === other
  const spelling = (text: string): string =>
    squash(field === 'phone' ? text.replace(/^(?:\+|00)33 ?(?:\(0\))?/, '0') : text)
  return spelling(one) === spelling(other)
}

function show(field: Field, value: string): string {
  if (field === 'birthDate') return formatDate(value)
  return field === 'gender' ? GENDER_LABELS[value as Gender] : value
}

const arrow = (label: string, before: string | null | undefined, after: string): string =>
  `${label} : ${before ? `${before} → ` : ''}${after}`

/** Completes the contacts that it recognises and adds the others. It removes none. */
function changeContacts(stored: Contact[], given: Contact[]): Change<Contact[]> {
  const [contacts, met] = [[...stored], new Set<number>()]
  const change: Change<Contact[]> = { details: [], warnings: [] }
  for (const { name, email, phone } of given) {
    const tests = [
      (known: Contact) => isSame('lastName', known.name, name) || isSameName(known.name, name),
      (known: Contact) => isSame('email', known.email, email),
      (known: Contact) => isSame('phone', known.phone, phone) && !(known.name && name),
    ]
    const at = tests.map((test) => contacts.findIndex((known, n) => !met.has(n) && test(known))).find((n) => n >= 0)
    const known = contacts[at ?? -1] ?? {}
    const merged = {
      name: known.name ?? name,
      email: email ?? known.email,
      phone: !phone || isSame('phone', known.phone, phone) ? known.phone : phone,
    }
    const words = Object.values(merged).filter(Boolean).join(', ')
    const place = at ?? contacts.length
    met.add(place)
    if (place >= MAX_CONTACTS) change.warnings.push(`Contact non importé, car il en a déjà ${MAX_CONTACTS} : ${words}`)
    else if (merged.name !== known.name || merged.email !== known.email || merged.phone !== known.phone) {
      contacts[place] = merged
      change.details.push(`Contact : ${words}`)
    }
  }
  return { ...change, after: change.details.length > 0 ? contacts : undefined }
}

/** A file is often older than the club's decision to remove a guardian. */
function withoutDropped(member: Member, person: Person): { after: Person; warnings: string[] } {
  const dropped = notedAddressesOf({ ...person, id: member.id }).filter((email) => wasDropped(member, email))
  const isKept = ({ email = '' }: Contact): boolean => !dropped.includes(email)
  return {
    after: { ...person, email: isKept(person) ? person.email : undefined, contacts: person.contacts.filter(isKept) },
    warnings: dropped.map((email) => `L'adresse ${email} a été retirée de cette fiche, et n'est pas reprise`),
  }
}

const isOtherPlace = (member: Member, { postalCode }: Person): boolean =>
  Boolean(member.postalCode) && !isSame('postalCode', member.postalCode, postalCode)

/** A blank cell erases nothing, and a profile that a family keeps itself is only completed. */
export function changeMember(member: Member, row: Person): Change<Member> {
  const { after: person, warnings } = withoutDropped(member, row)
  const {
    after: contacts = member.contacts,
    details,
    ...noted
  } = changeContacts(member.contacts ?? [], person.contacts)
  warnings.push(...noted.warnings)
  const after = { ...member, contacts, isVouchedFor: true, version: member.version + 1 }
  const isSelfKept = Boolean(member.accountId) || member.guardianIds.length > 0
  for (const field of FIELDS) {
    const [stored, given] = [member[field], person[field]]
    // A country goes with the postcode, which the profile may have kept. France goes without saying.
    if (field === 'country' && (isOtherPlace(after, person) || (!stored && given === 'France'))) continue
    if (field === 'email' && stored && person.isPayersEmail) continue
    // A login has its own address.
    if (!given || isSame(field, stored, given) || (field === 'email' && member.accountId)) continue
    if (stored && isSelfKept && field !== 'email') {
      warnings.push(
        `${IMPORT_FIELDS[field]} : « ${show(field, stored)} » est conservé, car ce profil est tenu depuis un compte`,
      )
      continue
    }
    Object.assign(after, { [field]: given })
    details.push(arrow(IMPORT_FIELDS[field], stored && show(field, stored), show(field, given)))
  }
  if (!member.isVouchedFor) details.push('Fiche saisie sur le site, confirmée par ce fichier')
  return { after: details.length > 0 ? after : undefined, details, warnings }
}

const UNRANKED: Rankings = { singles: null, doubles: null, mixed: null }
const hasRanking = (rankings: Partial<Rankings>): boolean => Object.values(rankings).some(Boolean)

/** Of two rankings, the more recent stands. */
export function changeLicence(
  stored: StoredLicence | undefined,
  person: Person,
  { member, source, now, today }: { member: Member; source: Licence['source']; now: Date; today: string },
  told: Map<string, ToldSeasons>,
): Change<NewLicence> {
  const [details, warnings]: [string[], string[]] = [[], []]
  const usable = stored && !isVoid(stored, member) ? stored : undefined
  const number = person.licenceNumber ?? usable?.number
  if (!number)
    return {
      details,
      warnings: hasRanking(person.rankings) ? ['Classement non importé, faute de numéro de licence'] : [],
    }

  const known = stored?.number === number ? stored : undefined
  if (usable?.number !== number) details.push(arrow(IMPORT_FIELDS.licenceNumber, usable?.number, number))
  const { seasons, details: renewals } = changeSeasons(known, told.get(number))
  details.push(...renewals)

  const knownOn = known && hasRanking(known.rankings) ? parisDate(known.asOf) : ''
  const rankings = { ...(known?.rankings ?? UNRANKED) }
  const changed = DISCIPLINES.filter((each) => person.rankings[each] && person.rankings[each] !== rankings[each])
  const isOlder = (person.rankedOn ?? today) < knownOn
  if (isOlder && changed.length > 0) warnings.push(`Le classement du ${formatDate(knownOn)}, plus récent, est conservé`)
  for (const discipline of isOlder ? [] : changed) {
    const ranking = person.rankings[discipline] ?? ''
    details.push(arrow(IMPORT_FIELDS[discipline], rankings[discipline], ranking))
    rankings[discipline] = ranking
  }
  const category = (isOlder ? undefined : person.category) ?? known?.category
  if (category && squash(category) !== squash(known?.category ?? ''))
    details.push(arrow(IMPORT_FIELDS.category, known?.category, category))
  if (knownOn && person.rankedOn && person.rankedOn > knownOn)
    details.push(arrow(IMPORT_FIELDS.rankedOn, formatDate(knownOn), formatDate(person.rankedOn)))
  if (details.length === 0) return { details, warnings }

  // A file that brings no ranking does not make the known one any fresher.
  const keepsAge = known && knownOn && (isOlder || !hasRanking(person.rankings))
  const givenAt = person.rankedOn ? `${person.rankedOn}T00:00:00.000Z` : now.toISOString()
  const after: NewLicence = {
    number,
    rankings,
    category,
    seasons,
    source: keepsAge ? known.source : source,
    asOf: keepsAge ? known.asOf : givenAt,
    matchedAs: person.licenceNumber ? undefined : known?.matchedAs,
  }
  return { after, details, warnings }
}
