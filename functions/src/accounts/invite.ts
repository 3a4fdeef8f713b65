import { accountItem, emailKey, findAccount, type Account, type MemberDetails } from '#core/people'
import { atVersion, optimistically, put, transact, type Write } from '#core/writes'
import type { Role } from '#shared/roles'
import { createLogin, deleteLogin, findLogin, loginRef, setGroups, type Login } from './logins'
import { addAdmin, dropSignUp, linkLogin, openAccount } from './store'

export interface Invitee {
  email: string
  roles: Role[]
  details: MemberDetails
}

/** An unconfirmed sign-up is replaced: whoever chose its password has not shown that the address is theirs. */
async function ensureLogin(email: string): Promise<Login> {
  const login = await findLogin(email)
  if (login && login.state !== 'unconfirmed') return login
  if (login) await deleteLogin(login.sub)
  return createLogin(email)
}

function grant(former: Account, roles: Role[], sub: string): { account: Account; writes: Write[] } {
  const merged = [...new Set([...former.roles, ...roles])]
  const account: Account = { ...former, roles: merged, status: 'active', version: former.version + 1 }
  const writes = [
    put(accountItem(account), atVersion(former.version)),
    linkLogin(sub, account.id),
    ...(merged.includes('admin') ? [addAdmin(account.id)] : []),
  ]
  return { account, writes }
}

/**
 * Gives an address a login and an active account with at least these roles, and mails nothing. Each step accepts
 * finding its work done, so a failure between Cognito and the table is repaired by trying again.
 */
export async function enrol(invitee: Invitee, now: Date): Promise<{ account: Account; login: Login }> {
  const login = await ensureLogin(invitee.email)
  const account = await optimistically(async () => {
    const former = await findAccount(emailKey(invitee.email))
    const { account, writes } = former ? grant(former, invitee.roles, login.sub) : openAccount(invitee, login.sub, now)
    await transact([...writes, dropSignUp(invitee.email)])
    return account
  })
  await setGroups(loginRef(login.sub), account.roles)
  return { account, login }
}
