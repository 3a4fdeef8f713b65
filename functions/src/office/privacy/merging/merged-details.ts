import type { Contact, Member } from '#people/public'
import { conflict } from '#platform/errors'
import { MAX_CONTACTS, type MergedField } from '#shared/people/members/family-rules'
import { squash } from '#shared/platform/format'

const DETAILS = ['name', 'email', 'phone'] as const

const covers = (full: Contact, part: Contact): boolean =>
  DETAILS.every((key) => !part[key] || squash(part[key]) === squash(full[key] ?? ''))

/** Without those that say nothing more than another. */
const distinct = (contacts: Contact[]): Contact[] =>
  contacts.reduce<Contact[]>(
    (kept, contact) =>
      kept.some((each) => covers(each, contact)) ? kept : [...kept.filter((each) => !covers(contact, each)), contact],
    [],
  )

/** The duplicate fills the blanks, and wins where `take` says so. A second address becomes a contact. */
export function mergedDetails(kept: Member, duplicate: Member, take: MergedField[]): Member {
  const taken = Object.fromEntries(take.map((field) => [field, duplicate[field] ?? kept[field]]))
  // A postcode means nothing without its country.
  const posted = duplicate.postalCode && (take.includes('postalCode') || !kept.postalCode) ? duplicate : kept
  const second = kept.email && duplicate.email && kept.email !== duplicate.email ? [{ email: duplicate.email }] : []
  const contacts = distinct([...(kept.contacts ?? []), ...(duplicate.contacts ?? []), ...second])
  if (contacts.length > MAX_CONTACTS)
    throw conflict(
      'too_many_contacts',
      `Ces deux fiches réunissent plus de ${MAX_CONTACTS} contacts. Retirez d'abord ceux qui ne servent plus.`,
    )
  return {
    ...duplicate,
    ...kept,
    ...taken,
    country: posted.country,
    contacts,
    createdAt: kept.createdAt < duplicate.createdAt ? kept.createdAt : duplicate.createdAt,
    invitedBy: { ...duplicate.invitedBy, ...kept.invitedBy },
    removedBy: { ...duplicate.removedBy, ...kept.removedBy },
    lastSeason: Math.max(kept.lastSeason ?? 0, duplicate.lastSeason ?? 0) || undefined,
    namesakeIds: [...new Set([...(kept.namesakeIds ?? []), ...(duplicate.namesakeIds ?? [])])],
    droppedAddresses: [...new Set([kept, duplicate].flatMap(({ droppedAddresses = [] }) => droppedAddresses))],
    mergedIds: [...(kept.mergedIds ?? []), ...(duplicate.mergedIds ?? []), duplicate.id],
  }
}
