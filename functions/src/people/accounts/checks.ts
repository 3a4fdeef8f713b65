import { asRead, keyOf, unchanged, unindexed, type Checks, type Finding, type Snapshot } from '#platform/checks'
import type { Key } from '#platform/table'
import { insert, put, remove, update } from '#platform/writes'
import {
  accountItem,
  accountKey,
  ADMINS_KEY,
  emailKey,
  HEADCOUNT_KEY,
  memberItem,
  type Account,
  type AccountLink,
  type Admins,
  type Member,
} from '../records'
import { isActiveAdmin } from './admins'
import { claimAddress, linkLogin, weightOf } from './store'

function* headcount(club: Snapshot): Iterable<Finding> {
  const active = club
    .all<Member>('member')
    .filter(({ erasedAt, accountId = '' }) => !erasedAt && weightOf(club.at<Account>(accountKey(accountId)))).length
  const stored = club.at<{ active: number }>(HEADCOUNT_KEY)
  if ((stored?.active ?? 0) === active) return
  const item = { ...HEADCOUNT_KEY, entity: 'headcount', active }
  yield {
    about: HEADCOUNT_KEY,
    problem: `counts ${stored?.active ?? 0} active members, and there are ${active}`,
    repair: [stored ? put(item, asRead(stored)) : insert(item)],
  }
}

function* admins(club: Snapshot): Iterable<Finding> {
  const listed = club.at<Admins>(ADMINS_KEY)?.accountIds ?? new Set<string>()
  for (const id of new Set([...listed, ...club.all<Account>('account').map((account) => account.id)])) {
    const account = club.at<Account>(accountKey(id))
    const isAdmin = isActiveAdmin(account)
    if (isAdmin === listed.has(id)) continue
    const values = { entity: 'admins', ids: new Set([id]) }
    yield {
      about: ADMINS_KEY,
      problem: isAdmin ? `lacks ${id}, an active admin` : `lists ${id}, which is no active admin`,
      repair: [
        update(ADMINS_KEY, `SET entity = :entity ${isAdmin ? 'ADD' : 'DELETE'} accountIds :ids`, { values }),
        unchanged(accountKey(id), account),
      ],
    }
  }
}

function* emails(club: Snapshot): Iterable<Finding> {
  for (const account of club.all<Account>('account')) {
    const owner = club.at<AccountLink>(emailKey(account.email))?.accountId
    if (owner === account.id) continue
    const repair = [claimAddress(account.email, account.id), unchanged(account, account)]
    yield owner
      ? { about: account, problem: `has an address that leads to ${owner}` }
      : { about: account, problem: 'is not found by its address', repair }
  }
  for (const link of club.all<AccountLink>('email')) {
    const account = club.at<Account>(accountKey(link.accountId))
    if (account && emailKey(account.email).pk === link.pk) continue
    yield {
      about: link,
      problem: `leads to ${link.accountId}, which does not have this address`,
      repair: [remove(keyOf(link), asRead(link)), unchanged(accountKey(link.accountId), account)],
    }
  }
}

function* logins(club: Snapshot): Iterable<Finding> {
  for (const link of [...club.all<AccountLink>('login'), ...club.all<AccountLink>('allowance')]) {
    const { accountId } = link
    if (club.at(accountKey(accountId))) continue
    const pending = club.awaits({ kind: 'delete-logins', accountId }) ? 'delete-logins' : undefined
    yield { about: link, problem: `leads to ${accountId}, which does not exist`, pending }
  }
}

export const subOf = ({ pk }: Key): string => pk.slice('LOGIN#'.length)

export const checks: Checks = {
  entities: {
    account: accountItem,
    member: memberItem,
    login: (link: AccountLink & Key) => linkLogin(subOf(link), link.accountId),
    ...unindexed('email', 'admins', 'headcount', 'sign-up', 'allowance'),
  },
  checks: { headcount, admins, emails, logins },
}
