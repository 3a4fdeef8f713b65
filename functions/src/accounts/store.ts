import { newId } from '#core/ids'
import {
  accountItem,
  ADMINS_KEY,
  emailKey,
  loginKey,
  memberItem,
  newMember,
  type Account,
  type MemberDetails,
} from '#core/people'
import { expiresIn, get, type Key } from '#core/table'
import { insert, put, remove, update, type Write } from '#core/writes'
import type { Profile } from '#shared/members'

const SIGN_UP_DAYS = 30

/** A sign-up's form, kept until its address is confirmed. */
export interface PendingSignUp {
  ticket: string
  profile: Profile
  termsAcceptedAt: string
}

const signUpKey = (email: string): Key => ({ pk: `SIGNUP#${email}`, sk: 'SIGNUP' })

export const getSignUp = (email: string): Promise<PendingSignUp | undefined> => get<PendingSignUp>(signUpKey(email))

export const saveSignUp = (email: string, pending: PendingSignUp, now: Date): Write =>
  put({ ...pending, ...signUpKey(email), entity: 'sign-up', ttl: expiresIn(SIGN_UP_DAYS, now) })

export const dropSignUp = (email: string): Write => remove(signUpKey(email))

export const linkLogin = (sub: string, accountId: string): Write =>
  put({ ...loginKey(sub), entity: 'login', accountId, gsi3pk: `ACCOUNT#${accountId}`, gsi3sk: 'LOGIN' })

export const addAdmin = (accountId: string): Write =>
  update(ADMINS_KEY, 'SET entity = :entity ADD accountIds :ids', {
    values: { entity: 'admins', ids: new Set([accountId]) },
  })

export type NewAccount = Pick<Account, 'email' | 'roles' | 'termsAcceptedAt'> & { details: MemberDetails }

/** An account and its holder's member, together. The address item makes it one account per address. */
export function openAccount(
  { details, ...fields }: NewAccount,
  sub: string,
  now: Date,
): { account: Account; writes: Write[] } {
  const id = newId('acc')
  const member = { ...newMember(details, now), accountId: id }
  const account: Account = {
    ...fields,
    id,
    status: 'active',
    memberIds: [member.id],
    createdAt: now.toISOString(),
    version: 1,
  }
  const writes = [
    insert({ ...emailKey(account.email), entity: 'email', accountId: id }),
    insert(accountItem(account)),
    insert(memberItem(member)),
    linkLogin(sub, id),
    ...(account.roles.includes('admin') ? [addAdmin(id)] : []),
  ]
  return { account, writes }
}
