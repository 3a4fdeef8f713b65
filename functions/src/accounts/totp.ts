import { guardStaff } from '#core/caller'
import { conflict } from '#core/errors'
import { enqueue } from '#core/outbox'
import type { Acting } from '#core/serve'
import { loginOf } from './align'
import { turnOffTotp } from './logins'
import { totpTurnedOff } from './notices'
import { requireAccount } from './store'

/** For someone who has lost their phone. They are told, in case it was not they who asked. */
export async function removeTotp(accountId: string, { caller, commit }: Acting): Promise<void> {
  const account = await requireAccount(accountId)
  guardStaff(caller, account)
  const login = await loginOf(account)
  if (!login?.hasTotp) throw conflict('no_totp', "Ce compte n'utilise pas la double authentification.")
  // The log and the mail first: a repeat after Cognito's failure doubles them, where the other order would lose them.
  await commit([enqueue({ kind: 'mail', to: account.email, message: totpTurnedOff })], undefined)
  await turnOffTotp(login)
}
