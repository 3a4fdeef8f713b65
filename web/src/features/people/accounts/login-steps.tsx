import type { ReactNode } from 'react'
import { choosePassword, giveCode } from '../../../lib/cognito'
import { Button } from '../../../ui/button'
import { Form, Submit, useSchemaForm } from '../../../ui/form'
import { AuthCard } from './auth-card'
import { CodeField, codeForm } from './code-field'
import { NewPasswordFields, newPasswordForm, NO_PASSWORDS } from './new-password'

export function FirstSignIn({ onBack, onCode }: { onBack: () => void; onCode: () => void }): ReactNode {
  const form = useSchemaForm(newPasswordForm, { ...NO_PASSWORDS, current: '' })
  return (
    <AuthCard
      title="Choisissez votre mot de passe"
      lead="Bienvenue ! Il remplace le mot de passe provisoire de votre invitation."
    >
      <Form
        form={form}
        onSubmit={async ({ password }) => (await choosePassword(password)) === 'give-code' && onCode()}
        failure="La mise à jour du mot de passe a échoué."
        actions={
          <>
            <Button onClick={onBack}>Retour</Button>
            <Submit>Enregistrer et continuer</Submit>
          </>
        }
      >
        <NewPasswordFields />
      </Form>
    </AuthCard>
  )
}

export function CodeStep({ onBack }: { onBack: () => void }): ReactNode {
  const form = useSchemaForm(codeForm, { code: '' })
  return (
    <AuthCard
      title="Double authentification"
      lead="Saisissez le code affiché par votre application d'authentification."
    >
      <Form
        form={form}
        onSubmit={({ code }) => giveCode(code)}
        failure="Une erreur est survenue lors de la connexion."
        actions={
          <>
            <Button onClick={onBack}>Retour</Button>
            <Submit>Valider</Submit>
          </>
        }
      >
        <CodeField />
      </Form>
      <p className="auth-footer">Téléphone perdu ? Un administrateur du club peut désactiver ce code.</p>
    </AuthCard>
  )
}
