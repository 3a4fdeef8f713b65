import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { Link, Navigate, useNavigate } from 'react-router-dom'
import * as z from 'zod'
import { line } from '#shared/fields'
import { confirmAddress } from '../../lib/cognito'
import { ErrorBanner } from '../../ui/banner'
import { Form, Submit, useSchemaForm } from '../../ui/form'
import { TextField } from '../../ui/inputs'
import { FullScreenSpinner } from '../../ui/states'
import { AuthCard } from './auth-card'
import { useLinkValues, type LoginState } from './link-values'
import { MailAgain } from './mail-again'

const FAILURE = 'Une erreur est survenue lors de la confirmation de votre adresse.'
const schema = z.object({ code: line(20, 'Le code est requis').overwrite((code) => code.replaceAll(' ', '')) })

/** Reached after signing up, where the code can be typed, and from the mail's link, which carries it. */
export function ConfirmPage(): ReactNode {
  const navigate = useNavigate()
  const { email, code } = useLinkValues()
  const form = useSchemaForm(schema, { code: '' })
  const byLink = useQuery({
    queryKey: ['confirm', email, code],
    queryFn: () => confirmAddress(email, code).then(() => true),
    enabled: Boolean(email && code),
    refetchOnWindowFocus: false,
  })
  const confirmed: LoginState = { email, notice: 'Votre adresse est confirmée. Vous pouvez vous connecter.' }

  if (!email) return <Navigate to="/login" replace />
  if (byLink.data) return <Navigate to="/login" state={confirmed} replace />
  if (byLink.isFetching) return <FullScreenSpinner />
  return (
    <AuthCard
      title="Vérifiez votre email"
      lead={
        <>
          Nous avons écrit à <strong>{email}</strong>. Suivez le lien reçu, ou saisissez le code ici.
        </>
      }
    >
      <ErrorBanner error={byLink.error} failure={FAILURE} />
      <Form
        form={form}
        failure={FAILURE}
        onSubmit={(typed) => confirmAddress(email, typed.code).then(() => navigate('/login', { state: confirmed }))}
        actions={<Submit>Confirmer mon adresse</Submit>}
      >
        <TextField name="code" label="Code de confirmation" inputMode="numeric" autoComplete="one-time-code" />
      </Form>
      <MailAgain email={email} label="Renvoyer l'email" sent="Un nouvel email vous a été envoyé." />
      <p className="auth-footer">
        <Link to="/login">Retour à la connexion</Link>
      </p>
    </AuthCard>
  )
}
