import { randomUUID } from 'node:crypto'
import type * as z from 'zod'
import { conflict, isNamed, Refusal } from '#core/errors'
import { assertUnspent, overQuota, spend } from '#core/quota'
import { transact } from '#core/writes'
import type { signUp as signUpForm } from '#shared/accounts'
import { adoptLogin } from './adopt'
import { deleteLogin, findLogin, sendConfirmationCode, sendInvitation, sendResetLink, signUpLogin } from './logins'
import { saveSignUp } from './store'

const emailTaken = (): Refusal =>
  conflict('email_taken', 'Un compte existe déjà avec cet email. Veuillez vous connecter ou utiliser un autre email.')

export async function signUp(form: z.output<typeof signUpForm>, visitor: string, now: Date): Promise<void> {
  const { email, password, agreeTerms, ...profile } = form
  await transact([spend('visitor', visitor, now)])

  const earlier = await findLogin(email)
  if (earlier && earlier.state !== 'unconfirmed' && (await adoptLogin(earlier.sub, email, now))) throw emailTaken()
  // Checked before the earlier sign-up goes, since its code is the only one left to use.
  await assertUnspent('recipient', email, now)
  if (earlier) await deleteLogin(earlier.sub)

  const ticket = randomUUID()
  await transact([saveSignUp(email, { ticket, profile, termsAcceptedAt: now.toISOString() }, now)])
  await signUpLogin(email, password, ticket).catch(explain)
}

/** Answers alike whether or not the address is known. */
export async function helpSignIn(email: string, visitor: string, now: Date): Promise<void> {
  await transact([spend('visitor', visitor, now)])
  const login = await findLogin(email)
  if (!login) return
  await assertUnspent('recipient', email, now)
  const send = { unconfirmed: sendConfirmationCode, invited: sendInvitation, confirmed: sendResetLink }[login.state]
  await send(email).catch(explain)
}

function explain(error: unknown): never {
  if (isNamed(error, 'UsernameExistsException')) throw emailTaken()
  if (isNamed(error, 'LimitExceededException'))
    throw new Refusal(429, 'too_many_attempts', 'Trop de tentatives. Veuillez réessayer dans une heure.')
  if (isNamed(error, 'CodeDeliveryFailureException'))
    throw new Refusal(502, 'mail_failed', "L'email n'a pas pu être envoyé. Vérifiez l'adresse, ou contactez le club.")
  if (isNamed(error, 'UserLambdaValidationException')) {
    // Cognito passes on only the text of a trigger's error.
    const refusal = [overQuota('recipient'), overQuota('club'), signUpExpired()].find(({ message }) =>
      error.message.includes(message),
    )
    if (refusal) throw refusal
  }
  throw error
}

export const signUpExpired = (): Refusal =>
  conflict(
    'sign_up_expired',
    "Cette inscription n'est plus valable. Veuillez remplir à nouveau le formulaire d'inscription.",
  )
