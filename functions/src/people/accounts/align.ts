import { findAccount, loginKey, type Account } from '../records'
import { findLogin, loginRef, setGroups, setLoginEmail, type Login } from './logins'
import { linkedSubs } from './store'

/** By address, or else through the index: after a change that stopped half-way, Cognito has the old address. */
export async function loginOf(account: Account): Promise<Login | undefined> {
  const login = await findLogin(account.email)
  if (login && (await findAccount(loginKey(login.sub)))?.id === account.id) return login
  return (await Promise.all((await linkedSubs(account.id)).map(findLogin))).find(Boolean)
}

/** Brings Cognito's address and groups to what the table says. Harmless to repeat. */
export async function alignLogin(account: Account): Promise<Login | undefined> {
  const login = await loginOf(account)
  if (!login) return undefined
  if (login.email !== account.email) await setLoginEmail(loginRef(login.sub), account.email)
  await setGroups(loginRef(login.sub), account.roles)
  return login
}
