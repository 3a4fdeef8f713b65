import { AdminListGroupsForUserCommand } from '@aws-sdk/client-cognito-identity-provider'
import type { Finding, Snapshot } from '#platform/checks'
import { inBatches } from '#platform/lists'
import type { Item } from '#platform/table'
import { alignLogin } from '#server/people/accounts/align'
import { subOf } from '#server/people/accounts/checks'
import { cognito, findLogin, loginRef, LOGINS_AT_ONCE } from '#server/people/accounts/logins'
import { getAccount, loginKey, type Account, type AccountLink } from '#server/people/records'
import type { Progress } from '#server/system/backup/snapshot'
import { ROLES } from '#shared/platform/roles'

export interface PoolFinding extends Finding {
  align?: () => Promise<unknown>
}

async function compare(club: Snapshot, account: Account & Item): Promise<PoolFinding | undefined> {
  const { id, email, roles } = account
  const subs = club.where<AccountLink>('login', 'accountId', id).map(subOf)
  const logins = (await Promise.all(subs.map(findLogin))).filter((login) => login !== undefined)
  const login = logins.find((each) => each.email === email) ?? logins[0]
  if (!login) {
    const stranger = await findLogin(email)
    const isUnlinked = stranger && !club.at(loginKey(stranger.sub))
    return { about: account, problem: isUnlinked ? 'is not linked to the login of its address' : 'has no login' }
  }

  const align = async (): Promise<unknown> => alignLogin((await getAccount(id)) ?? account)
  if (login.email !== email) return { about: account, problem: 'has another address in Cognito', align }
  const { Groups = [] } = await cognito().send(new AdminListGroupsForUserCommand(loginRef(login.sub)))
  const groups = ROLES.filter((role) => Groups.some(({ GroupName }) => GroupName === role))
  if (ROLES.every((role) => groups.includes(role) === roles.includes(role))) return undefined
  return { about: account, problem: `has the roles [${roles}], and the groups [${groups}] in Cognito`, align }
}

/** Each account has its login, with its address and its groups. */
export async function checkPool(club: Snapshot, progress?: Progress): Promise<PoolFinding[]> {
  const accounts = club.all<Account>('account')
  const findings: PoolFinding[] = []
  const check = async (account: Account & Item): Promise<void> => {
    const finding = await compare(club, account)
    // The pool is read later than the table: an account that has changed since proves nothing.
    if (finding && (await getAccount(account.id))?.version === account.version) findings.push(finding)
  }
  await inBatches(accounts, LOGINS_AT_ONCE, check, (done) => progress?.('Checking logins', done, accounts.length))
  return findings
}
