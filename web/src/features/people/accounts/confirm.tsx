import { useState, type ReactNode } from 'react'
import { Link, Navigate, useNavigate } from 'react-router-dom'
import type * as z from 'zod'
import { confirmation } from '#shared/people/accounts/accounts'
import { withPostalRule } from '#shared/people/members/addresses'
import { profile } from '#shared/people/members/members'
import { PATHS } from '#shared/platform/paths'
import { api } from '../../../lib/api'
import { hasCode } from '../../../lib/errors'
import { Button } from '../../../ui/button'
import { Form, Submit, useSchemaForm } from '../../../ui/form'
import { TextField } from '../../../ui/inputs'
import { NameFields, PersonalFields } from '../../../ui/people/profile-fields'
import { AuthCard } from './auth-card'
import { justTyped, useLinkValues, type LoginState } from './link-values'
import { MailAgain } from './mail-again'
import { mustMatch, NewPasswordFields, passwordPair } from './new-password'

const FAILURE = 'Une erreur est survenue lors de la confirmation de votre adresse.'
const CONFIRMED = 'Votre adresse est confirmée. Vous pouvez vous connecter.'
const NO_PROFILE = { firstName: '', lastName: '', birthDate: '', phone: '', address: '', city: '', postalCode: '' }

const proof = confirmation
  .pick({ code: true })
  .extend(passwordPair.shape)
  .refine(...mustMatch('Les mots de passe ne correspondent pas'))

/**
 * Reached after signing up, where the code can be typed, and from the mail's link, which carries it. Someone else may
 * have filled in the form, so whoever comes from the mail chooses the password.
 */
export function ConfirmPage(): ReactNode {
  const { email, code } = useLinkValues()
  return email ? <Confirmation key={email + code} email={email} code={code} /> : <Navigate to={PATHS.login} replace />
}

function Confirmation({ email, code }: { email: string; code: string }): ReactNode {
  const navigate = useNavigate()
  const [typed] = useState(() => (justTyped.get()?.email === email ? justTyped.get() : undefined))
  const password = typed?.password ?? ''
  const proofForm = useSchemaForm(proof, { code, password, confirmPassword: password })
  const profileForm = useSchemaForm(withPostalRule(profile), NO_PROFILE)
  const [contested, setContested] = useState<z.output<typeof proof>>()

  async function confirm(given: z.output<typeof proof>, details = typed?.profile): Promise<void> {
    let notice = CONFIRMED
    try {
      await api('POST /api/public/sign-up/confirmation', { body: { ...given, email, profile: details } })
    } catch (error) {
      if (hasCode(error, 'form_required')) return setContested(given)
      if (!hasCode(error, 'already_confirmed')) throw error
      notice = error.message
    }
    justTyped.set(undefined)
    await navigate(PATHS.login, { replace: true, state: { email, notice } satisfies LoginState })
  }

  const actions = <Submit>Confirmer mon adresse</Submit>
  if (contested)
    return (
      <AuthCard
        title="Vos informations"
        lead="Plusieurs inscriptions ont été faites avec cette adresse. Redonnez vos informations : elles seules seront gardées."
      >
        <Form
          key="profile"
          form={profileForm}
          failure={FAILURE}
          onSubmit={(details) => confirm(contested, details)}
          actions={
            <>
              <Button onClick={() => setContested(undefined)}>Retour</Button>
              {actions}
            </>
          }
        >
          <NameFields />
          <PersonalFields />
        </Form>
      </AuthCard>
    )
  return (
    <AuthCard
      title={code ? 'Confirmez votre adresse' : 'Vérifiez votre email'}
      lead={
        code ? (
          <>
            Vous vous connecterez avec <strong>{email}</strong>
            {typed ? '.' : ' et le mot de passe que vous saisissez ici.'}
          </>
        ) : (
          <>
            Nous avons écrit à <strong>{email}</strong>. Suivez le lien reçu, ou saisissez le code ici.
          </>
        )
      }
    >
      <Form key="proof" form={proofForm} failure={FAILURE} onSubmit={(given) => confirm(given)} actions={actions}>
        {!code && (
          <TextField name="code" label="Code de confirmation" inputMode="numeric" autoComplete="one-time-code" />
        )}
        {!typed && <NewPasswordFields label="Mot de passe" />}
      </Form>
      <MailAgain email={email} label="Renvoyer l'email" sent="Un nouvel email vous a été envoyé." />
      <p className="auth-footer">
        <Link to={PATHS.login}>Retour à la connexion</Link>
      </p>
    </AuthCard>
  )
}
