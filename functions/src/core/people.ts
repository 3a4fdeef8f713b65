import type { AccountStatus } from '#shared/account-status'
import { parisDate } from '#shared/format'
import type { Profile } from '#shared/members'
import type { Role } from '#shared/roles'
import { newId } from './ids'
import { get, getMany, type Item, type Key } from './table'
import { update, type Write } from './writes'

/** A login. Cognito's `sub` is not here: a restore changes it. */
export interface Account {
  id: string
  email: string
  status: AccountStatus
  roles: Role[]
  /** The holder's own member first, then those they act for. */
  memberIds: [string, ...string[]]
  termsAcceptedAt?: string
  /** Until the first sign-in. */
  invitedAt?: string
  /** The last day on which a password was given. A session then lasts up to 90 days. */
  signedInOn?: string
  createdAt: string
  version: number
}

export type MemberDetails = Pick<Profile, 'firstName' | 'lastName'> & Partial<Profile>

/** A guardian as the club's records give them, who may have no login. */
export interface Contact {
  name?: string
  email?: string
  phone?: string
}

/** A person, with or without a login. */
export interface Member extends MemberDetails {
  id: string
  /** Their own login. */
  accountId?: string
  /** The other logins that act for them. */
  guardianIds: string[]
  /** By guardian, the one whose invitation they accepted. */
  invitedBy?: Record<string, string>
  /** An address that an admin entered or imported for them. Siblings may share one. */
  email?: string
  contacts?: Contact[]
  /** Set once they have held a role. It stands in for a missing birth date. */
  presumedAdult?: boolean
  /** An erased member is 'Ancien membre' and nothing more: the id stays, for what refers to it. */
  erasedAt?: string
  /** On a duplicate, which counts as erased but keeps its name: the member who stayed. */
  mergedInto?: string
  /** The duplicates that this member has absorbed. */
  mergedIds?: string[]
  /** Look-alikes whom an admin has found to be other people. */
  namesakeIds?: string[]
  createdAt: string
  version: number
}

export interface AccountLink {
  accountId: string
}

/** The active admins, in one item so that a condition can protect the last of them. */
export interface Admins {
  accountIds?: Set<string>
}

export const accountKey = (id: string): Key => ({ pk: `ACCOUNT#${id}`, sk: 'ACCOUNT' })
export const memberKey = (id: string): Key => ({ pk: `MEMBER#${id}`, sk: 'MEMBER' })
export const loginKey = (sub: string): Key => ({ pk: `LOGIN#${sub}`, sk: 'LOGIN' })
export const emailKey = (email: string): Key => ({ pk: `EMAIL#${email}`, sk: 'EMAIL' })
export const ADMINS_KEY: Key = { pk: 'ADMINS', sk: 'ADMINS' }
export const HEADCOUNT_KEY: Key = { pk: 'HEADCOUNT', sk: 'HEADCOUNT' }

export const accountItem = (account: Account): Account & Item => ({
  ...account,
  ...accountKey(account.id),
  entity: 'account',
  gsi1pk: 'ACCOUNTS',
  gsi1sk: account.id,
  gsi2pk: `ACCOUNTS#${account.status}`,
  gsi2sk: account.id,
})

export const memberItem = (member: Member): Member & Item => ({
  ...member,
  ...memberKey(member.id),
  entity: 'member',
  ...(!member.erasedAt && { gsi1pk: 'MEMBERS', gsi1sk: member.id }),
})

export function newMember(details: MemberDetails, now: Date): Member {
  return { ...details, id: newId('mem'), guardianIds: [], createdAt: now.toISOString(), version: 1 }
}

/**
 * Goes in every transaction that changes the number of active members: those who are not erased, and whose own
 * account, if they have one, is active.
 */
export function adjustHeadcount(change: number): Write[] {
  const values = { entity: 'headcount', change }
  return change === 0 ? [] : [update(HEADCOUNT_KEY, 'SET entity = :entity ADD #active :change', { values })]
}

export const getHeadcount = async (): Promise<number> => (await get<{ active: number }>(HEADCOUNT_KEY))?.active ?? 0

export const byId = <Value extends { id: string }>(values: Value[]): Map<string, Value> =>
  new Map(values.map((value) => [value.id, value]))

export const getAccount = (id: string): Promise<Account | undefined> => get<Account>(accountKey(id))
export const getMember = (id: string): Promise<Member | undefined> => get<Member>(memberKey(id))

export const getAccounts = async (ids: string[]): Promise<Map<string, Account>> =>
  byId(await getMany<Account>(ids.map(accountKey)))

export const getMembers = async (ids: string[]): Promise<Map<string, Member>> =>
  byId(await getMany<Member>(ids.map(memberKey)))

export async function getAdminAccounts(): Promise<Account[]> {
  const admins = await get<Admins>(ADMINS_KEY)
  return getMany<Account>([...(admins?.accountIds ?? [])].map(accountKey))
}

/** Follows a `loginKey` or an `emailKey`. */
export async function findAccount(key: Key): Promise<Account | undefined> {
  const link = await get<AccountLink>(key)
  return link && getAccount(link.accountId)
}

/** With no birth date, someone who has never been staff may be a child, and is treated as one. */
export function isMinor(member: Member, now: Date): boolean {
  if (!member.birthDate) return !member.presumedAdult && (!member.erasedAt || Boolean(member.mergedInto))
  const eighteenthBirthday = `${Number(member.birthDate.slice(0, 4)) + 18}${member.birthDate.slice(4)}`
  return parisDate(now) < eighteenthBirthday
}
