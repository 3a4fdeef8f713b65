import { setTimeout as sleep } from 'node:timers/promises'
import { conflict, isNamed, Refusal, signInRequired } from '#platform/errors'
import { enqueue } from '#platform/outbox'
import { doggedly } from '#platform/retry'
import { optimistically, transact } from '#platform/writes'
import { guardStaff } from '../caller'
import type { Account } from '../records'
import type { Acting } from '../serve'
import { loginOf } from './align'
import { loginRef, replacePassword, signOutEverywhere, turnOffTotp, type LoginRef } from './logins'
import { passwordChanged, totpTurnedOff } from './notices'
import { changeAccount, requireAccount } from './store'

/** A token gives its sign-in to the second, so only the next second tells earlier sign-ins from later ones. */
export const nextSecond = (): number => Math.floor(Date.now() / 1000) + 1

/** Follows the write of `signInsFrom`. It waits for that second, so that a sign-in made straight afterwards counts. */
export async function revokeTokens(login: LoginRef, signInsFrom: number): Promise<void> {
  await signOutEverywhere(login)
  await sleep(Math.max(0, signInsFrom * 1000 - Date.now()))
}

export const withNewLinks = (account: Account): Partial<Account> => ({
  linkGeneration: (account.linkGeneration ?? 0) + 1,
})

/** Every token in hand is refused from its next request, and none can be renewed. */
export async function endSignIns(accountId: string, login: LoginRef, { renewLinks = false } = {}): Promise<void> {
  const signInsFrom = nextSecond()
  await doggedly(() =>
    optimistically(async () => {
      const account = await requireAccount(accountId)
      await transact(await changeAccount(account, { signInsFrom, ...(renewLinks && withNewLinks(account)) }))
    }),
  )
  await revokeTokens(login, signInsFrom)
}

export async function changePassword(
  account: Account,
  token: string,
  { current, password }: { current: string; password: string },
): Promise<void> {
  await replacePassword(token, current, password).catch((error: unknown) => {
    if (isNamed(error, 'NotAuthorizedException', 'InvalidParameterException')) {
      const wrong = 'Le mot de passe actuel est incorrect'
      throw /token/i.test(error.message)
        ? signInRequired()
        : new Refusal(400, 'wrong_password', wrong, { current: wrong })
    }
    throw isNamed(error, 'LimitExceededException') ? tooManyAttempts() : error
  })
  await endSignIns(account.id, loginRef(account.email))
  await transact([enqueue({ kind: 'mail', to: account.email, message: passwordChanged })])
}

export const tooManyAttempts = (): Refusal =>
  new Refusal(429, 'too_many_attempts', 'Trop de tentatives. Veuillez réessayer dans une heure.')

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
