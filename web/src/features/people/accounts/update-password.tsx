import { useState, type ReactNode } from 'react'
import { Link, useNavigate } from 'react-router-dom'
import type * as z from 'zod'
import { PATHS } from '#shared/platform/paths'
import { api } from '../../../lib/api'
import { resetPassword, signIn, signOut } from '../../../lib/cognito'
import { Problem } from '../../../lib/errors'
import { useMe, useSignedIn } from '../../../lib/me'
import { tokenStorage } from '../../../lib/tokens'
import { Form, Submit, useSchemaForm } from '../../../ui/form'
import { PasswordField } from '../../../ui/inputs'
import { Banner } from '../../../ui/states'
import { AuthCard } from './auth-card'
import { useLinkValues, type LoginState } from './link-values'
import { NewPasswordFields, newPasswordForm, NO_PASSWORDS } from './new-password'

const UPDATED = 'Votre mot de passe a été mis à jour.'
const CURRENT_REQUIRED = 'Le mot de passe actuel est requis'

/** A reset link's code, or else the current password, proves who is asking. */
export function UpdatePasswordPage(): ReactNode {
  const navigate = useNavigate()
  const signedIn = useSignedIn()
  const me = useMe()
  const { email, code } = useLinkValues()
  const byLink = Boolean(email && code)
  const form = useSchemaForm(newPasswordForm, { ...NO_PASSWORDS, current: '' })
  const [changed, setChanged] = useState(false)

  async function submit({ current, password }: z.output<typeof newPasswordForm>): Promise<void> {
    setChanged(false)
    if (byLink) {
      await resetPassword(email, code, password)
      if (signedIn) await signOut()
      return navigate(PATHS.login, { replace: true, state: { email, notice: UPDATED } satisfies LoginState })
    }
    if (!signedIn) throw new Problem('no_code', 'Jeton de sécurité manquant.')
    if (!current) throw new Problem('incomplete', CURRENT_REQUIRED, { current: CURRENT_REQUIRED })
    const [address, isRemembered] = [me?.email ?? (await api('GET /api/me')).email, tokenStorage() === localStorage]
    await api('PUT /api/me/password', { body: { current, password } })
    // Every sign-in has ended. This one starts again by itself, unless it needs a second factor.
    const step = await signIn(address, password, isRemembered).catch(() => undefined)
    if (step !== 'done')
      return navigate(PATHS.login, { state: { email: address, notice: UPDATED } satisfies LoginState })
    form.reset()
    setChanged(true)
  }

  return (
    <AuthCard title="Changer de mot de passe">
      {changed && (
        <Banner kind="success" onDismiss={() => setChanged(false)}>
          {' '}
          {UPDATED} Vos autres appareils sont déconnectés.{' '}
        </Banner>
      )}
      {!byLink && !signedIn && (
        <Banner kind="warning">
          <p>Lien invalide ou expiré.</p>
          <p>Demandez-en un nouveau avec « Mot de passe oublié ? » sur la page de connexion.</p>
        </Banner>
      )}
      <Form
        form={form}
        onSubmit={submit}
        failure="La mise à jour du mot de passe a échoué."
        actions={<Submit>Mettre à jour le mot de passe</Submit>}
      >
        {signedIn && !byLink && (
          <PasswordField name="current" label="Mot de passe actuel" autoComplete="current-password" />
        )}
        <NewPasswordFields />
      </Form>
      <p className="auth-footer">
        {signedIn ? (
          <Link to={PATHS.settings}>Retour aux paramètres</Link>
        ) : (
          <Link to={PATHS.login}>Retour à la connexion</Link>
        )}
      </p>
    </AuthCard>
  )
}
