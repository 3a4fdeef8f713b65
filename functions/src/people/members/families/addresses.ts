import { digest } from '#platform/ids'
import { enqueue } from '#platform/outbox'
import { getMany, queryAll, type Key } from '#platform/table'
import { put, remove, type Write } from '#platform/writes'
import { emailKey, memberKey, type Member } from '../../records'

declare module '#platform/outbox' {
  interface Tasks {
    'join-families': { emails: string[] }
  }
}

/** A member who waits for someone to verify an address. It goes when they join, so that leaving a family lasts. */
export interface AddressLink {
  email: string
  memberId: string
}

type Addressed = Pick<Member, 'id' | 'email' | 'contacts'>

export interface AddressChange {
  /** Absent for a new member. */
  before?: Addressed
  after: Addressed
}

const partitionOf = (email: string): string => `ADDRESS#${email}`
const linkKey = ({ email, memberId }: AddressLink): Key => ({ pk: partitionOf(email), sk: `MEMBER#${memberId}` })

export const notedAddressesOf = (member?: Addressed): string[] => [
  ...new Set([member, ...(member?.contacts ?? [])].flatMap((each) => each?.email?.toLowerCase() || [])),
]

const traceOf = (email: string): string => digest('dropped', email.toLowerCase())

export const dropping = (member: Member, emails: string[]): Member['droppedAddresses'] =>
  emails.length > 0
    ? [...new Set([...(member.droppedAddresses ?? []), ...emails.map(traceOf)])]
    : member.droppedAddresses

/** An address that an admin has typed in again is no longer dropped. */
export const wasDropped = (member: Member, email: string): boolean =>
  Boolean(member.droppedAddresses?.includes(traceOf(email))) && !notedAddressesOf(member).includes(email)

/** With one address changed to another, or to none, wherever the club noted it. */
export function replaceAddress(member: Member, from: string, to?: string): Member {
  const swap = (email?: string): string | undefined => (email?.toLowerCase() === from ? to : email)
  const contacts = member.contacts
    ?.map((contact) => ({ ...contact, email: swap(contact.email) }))
    .filter((contact) => Object.values(contact).some(Boolean))
  return { ...member, email: swap(member.email), contacts, droppedAddresses: dropping(member, [from]) }
}

const without = (emails: string[], others: string[]): string[] => emails.filter((email) => !others.includes(email))
const added = ({ before, after }: AddressChange): string[] => without(notedAddressesOf(after), notedAddressesOf(before))

export const putLink = (link: AddressLink): Write =>
  put({ ...link, ...linkKey(link), entity: 'address-link', gsi3pk: memberKey(link.memberId).pk, gsi3sk: 'ADDRESS' })

export const dropLink = (link: AddressLink): Write => remove(linkKey(link))

export const linksTo = (email: string): Promise<AddressLink[]> => queryAll({ pk: partitionOf(email) })

/** Unlike `linksOf`, a consistent read. */
export const waitingLinks = (member: Addressed): Promise<AddressLink[]> =>
  getMany(notedAddressesOf(member).map((email) => linkKey({ email, memberId: member.id })))

export const linksOf = (memberId: string): Promise<AddressLink[]> =>
  queryAll({ index: 'gsi3', pk: memberKey(memberId).pk, prefix: 'ADDRESS' })

/** Goes in the transaction that writes the member: one write per address gained or lost, with no condition. */
export function addressWrites(change: AddressChange): Write[] {
  const memberId = change.after.id
  const lost = without(notedAddressesOf(change.before), notedAddressesOf(change.after))
  return [
    ...added(change).map((email) => putLink({ email, memberId })),
    ...lost.map((email) => dropLink({ email, memberId })),
  ]
}

/**
 * Goes in the same transaction, once for all its members: one batch read, and one outbox entry if an account already
 * has a new address. An account opened in between is caught up when it next signs in.
 */
export async function joinWrites(changes: AddressChange[]): Promise<Write[]> {
  const candidates = [...new Set(changes.flatMap(added))]
  const taken = new Set((await getMany<Key>(candidates.map(emailKey))).map(({ pk }) => pk))
  const emails = candidates.filter((email) => taken.has(emailKey(email).pk))
  return emails.length > 0 ? [enqueue({ kind: 'join-families', emails })] : []
}

/** Both of the above, for a transaction that writes few members. */
export const linkAddresses = async (...changes: AddressChange[]): Promise<Write[]> => [
  ...changes.flatMap(addressWrites),
  ...(await joinWrites(changes)),
]
