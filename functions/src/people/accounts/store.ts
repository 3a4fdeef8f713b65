import { conflict, notFound, type Refusal } from '#platform/errors'
import { newId } from '#platform/ids'
import { enqueue } from '#platform/outbox'
import { expiresIn, get, queryAll, type Key } from '#platform/table'
import { atVersion, EXISTS, insert, put, remove, tryTransact, update, type Write } from '#platform/writes'
import type { Profile } from '#shared/people/members/members'
import { parisDate } from '#shared/platform/format'
import {
  accountItem,
  accountKey,
  adjustHeadcount,
  emailKey,
  getAccount,
  loginKey,
  memberItem,
  newMember,
  type Account,
  type Member,
  type MemberDetails,
} from '../records'
import { changeAdmins } from './admins'

const SIGN_UP_DAYS = 30

/** A sign-up's form, kept until its address is confirmed. */
export interface PendingSignUp {
  ticket: string
  profile: Profile
  termsAcceptedAt: string
  /** Another form was sent for this address, so this one may be a stranger's. */
  isContested?: boolean
}

const signUpKey = (email: string): Key => ({ pk: `SIGNUP#${email}`, sk: 'SIGNUP' })

export const getSignUp = (email: string): Promise<PendingSignUp | undefined> => get<PendingSignUp>(signUpKey(email))

export const saveSignUp = (email: string, pending: PendingSignUp, now: Date): Write =>
  put({ ...pending, ...signUpKey(email), entity: 'sign-up', ttl: expiresIn(SIGN_UP_DAYS, now) })

export const dropSignUp = (email: string): Write => remove(signUpKey(email))

export const linkLogin = (sub: string, accountId: string): Write =>
  put({ ...loginKey(sub), entity: 'login', accountId, gsi3pk: `ACCOUNT#${accountId}`, gsi3sk: 'LOGIN' })

/** Several if the holder deleted a login and signed up again. */
export async function linkedSubs(accountId: string): Promise<string[]> {
  const links = await queryAll<Key>({ index: 'gsi3', pk: `ACCOUNT#${accountId}`, prefix: 'LOGIN' })
  return links.map(({ pk }) => pk.slice('LOGIN#'.length))
}

export async function requireAccount(id: string): Promise<Account> {
  const account = await getAccount(id)
  if (!account) throw notFound('Compte non trouvé')
  return account
}

/** Also ends an invitation. The version stays, so that an admin's open form is not made stale. */
export async function noteSignIn({ id, invitedAt, signedInOn }: Account, now: Date): Promise<void> {
  const today = parisDate(now)
  if (!invitedAt && signedInOn === today) return
  await tryTransact([
    update(accountKey(id), 'SET signedInOn = :today REMOVE invitedAt', { when: EXISTS, values: { today } }),
  ])
}

export function addressInUse(): Refusal {
  const message = 'Un compte existe déjà avec cet email'
  return conflict('email_taken', message, { email: message })
}

/** One account per address. */
export const claimAddress = (email: string, accountId: string): Write =>
  insert({ ...emailKey(email), entity: 'email', accountId })

/** What a member adds to the headcount, given their own account. */
export const weightOf = (account?: Account): number => (!account || account.status === 'active' ? 1 : 0)

export type NewAccount = Pick<Account, 'email' | 'roles' | 'status' | 'termsAcceptedAt' | 'invitedAt' | 'acceptedAt'>

/** An account and its holder, who is a new member or one who had no login. */
export async function openAccount(
  fields: NewAccount,
  holder: MemberDetails | Member,
  sub: string,
  now: Date,
): Promise<{ account: Account; writes: Write[] }> {
  const id = newId('acc')
  const isStored = 'id' in holder
  const member = {
    ...(isStored ? { ...holder, version: holder.version + 1 } : newMember(holder, now)),
    accountId: id,
    ...(fields.roles.length > 0 && { presumedAdult: true }),
    ...(isStored ? {} : { isVouchedFor: fields.acceptedAt ? true : undefined }),
  }
  const account: Account = { ...fields, id, memberIds: [member.id], createdAt: now.toISOString(), version: 1 }
  const writes = [
    claimAddress(account.email, id),
    insert(accountItem(account)),
    isStored ? put(memberItem(member), atVersion(holder.version)) : insert(memberItem(member)),
    linkLogin(sub, id),
    dropSignUp(account.email),
    ...adjustHeadcount(weightOf(account) - Number(isStored)),
    ...(await changeAdmins(id, undefined, account)),
  ]
  return { account, writes }
}

/** Keeps the headcount and the list of admins in step. Fails if the account has changed since it was read. */
export async function changeAccount(before: Account, changes: Partial<Account>): Promise<Write[]> {
  const after = { ...before, ...changes, version: before.version + 1 }
  return [
    put(accountItem(after), atVersion(before.version)),
    ...adjustHeadcount(weightOf(after) - weightOf(before)),
    ...(await changeAdmins(before.id, before, after)),
  ]
}

/** For an account whose address staff have noted. Harmless to repeat. */
export const acceptAccount = (id: string, now: Date): Write =>
  update(accountKey(id), 'SET acceptedAt = :now ADD #version :one', {
    when: `${EXISTS} AND attribute_not_exists(acceptedAt)`,
    values: { now: now.toISOString(), one: 1 },
  })

/** `sub` names a login that the index may not list yet. */
export const closeAccount = async (account: Account, sub?: string): Promise<Write[]> => [
  ...(await changeAdmins(account.id, account, undefined)),
  remove(accountKey(account.id), atVersion(account.version)),
  remove(emailKey(account.email)),
  enqueue({ kind: 'delete-logins', accountId: account.id, sub }),
]
