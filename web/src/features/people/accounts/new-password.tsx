import type { ReactNode } from 'react'
import * as z from 'zod'
import { MIN_PASSWORD_LENGTH, password } from '#shared/people/accounts/accounts'
import { PasswordField } from '../../../ui/inputs'

export const passwordPair = z.object({ password, confirmPassword: z.string() })
export const NO_PASSWORDS = { password: '', confirmPassword: '' }

/** Arguments for `refine`. `when` has it checked even while another field is wrong. */
export function mustMatch(error: string): [(pair: z.output<typeof passwordPair>) => boolean, z.core.$ZodCustomParams] {
  return [(pair) => pair.password === pair.confirmPassword, { path: ['confirmPassword'], error, when: () => true }]
}

export const newPasswordForm = passwordPair
  .extend({ current: z.string() })
  .refine(...mustMatch('Les mots de passe ne correspondent pas.'))

export function NewPasswordFields({ label = 'Nouveau mot de passe' }: { label?: string }): ReactNode {
  return (
    <>
      <PasswordField
        name="password"
        label={label}
        autoComplete="new-password"
        hint={`${MIN_PASSWORD_LENGTH} caractères au moins`}
      />
      <PasswordField name="confirmPassword" label="Confirmer le mot de passe" autoComplete="new-password" />
    </>
  )
}
