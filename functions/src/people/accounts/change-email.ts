import { enqueue } from '#platform/outbox'
import { optimistically, remove, type Write } from '#platform/writes'
import { guardStaff } from '../caller'
import { emailKey, findAccount, loginKey, type Account } from '../records'
import type { Acting } from '../serve'
import { alignLogin } from './align'
import { deleteLogin, findLogin, loginRef } from './logins'
import { addressGiven, addressTaken } from './notices'
import { nextSecond, revokeTokens, withNewLinks } from './sign-ins'
import { addressInUse, changeAccount, claimAddress, dropSignUp, requireAccount } from './store'

declare module '#platform/outbox' {
  interface Tasks {
    /** For whatever is filed under an account's address. */
    'address-changed': { from: string; to: string }
  }
}

/** A login that no account owns, such as an unconfirmed sign-up, gives way. */
async function freeAddress(email: string, accountId: string): Promise<void> {
  const login = await findLogin(email)
  const owner = (await findAccount(emailKey(email))) ?? (login && (await findAccount(loginKey(login.sub))))
  if (owner && owner.id !== accountId) throw addressInUse()
  if (login && !(await findAccount(loginKey(login.sub)))) await deleteLogin(login.sub)
}

/** A new invitation also voids the password that went to the wrong address. */
function tell(account: Account, email: string): Write[] {
  if (account.invitedAt) return [enqueue({ kind: 'send-invitation', accountId: account.id })]
  return [
    enqueue({ kind: 'mail', to: account.email, message: addressTaken }),
    enqueue({ kind: 'mail', to: email, message: addressGiven(email) }),
  ]
}

/** The table first. If Cognito then fails, the same request or the next sign-in finishes the change. */
export async function changeEmail(id: string, email: string, { caller, commit }: Acting): Promise<void> {
  const signInsFrom = nextSecond()
  const changed = await optimistically(async () => {
    const account = await requireAccount(id)
    guardStaff(caller, account)
    await freeAddress(email, id)
    if (account.email === email) return account
    const move = [
      claimAddress(email, id),
      remove(emailKey(account.email)),
      dropSignUp(email),
      enqueue({ kind: 'readdress-preferences', from: account.email, to: email }),
      enqueue({ kind: 'address-changed', from: account.email, to: email }),
      enqueue({ kind: 'readdress-family', accountId: id, from: account.email }),
    ]
    const changes = { email, signInsFrom, ...withNewLinks(account) }
    return commit([...move, ...(await changeAccount(account, changes)), ...tell(account, email)], {
      ...account,
      ...changes,
    })
  })
  const login = await alignLogin(changed)
  if (login) await revokeTokens(loginRef(login.sub), signInsFrom)
}
