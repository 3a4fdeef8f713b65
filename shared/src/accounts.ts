import * as z from 'zod'
import { email, whenMissing } from './fields'
import { profile } from './members'
import { ROLES } from './roles'
import type { Routes } from './route'

export const MIN_PASSWORD_LENGTH = 8
export const INVITATION_DAYS = 7

export const ACCOUNT_STATUSES = ['active', 'pending', 'suspended'] as const
export type AccountStatus = (typeof ACCOUNT_STATUSES)[number]

export const password = z
  .string({ error: whenMissing('Le mot de passe est requis') })
  .min(1, 'Le mot de passe est requis')
  .min(MIN_PASSWORD_LENGTH, `Le mot de passe doit contenir au moins ${MIN_PASSWORD_LENGTH} caractères`)
  .max(256)
  // Cognito's own rule.
  .refine((value) => value === value.trim(), 'Le mot de passe ne peut ni commencer ni finir par une espace')

export const signUp = profile.extend({
  email: email(),
  password,
  agreeTerms: z.boolean('Vous devez accepter les conditions').refine(Boolean, 'Vous devez accepter les conditions'),
})

const me = z.object({
  id: z.string(),
  email: z.string(),
  status: z.enum(ACCOUNT_STATUSES),
  roles: z.array(z.enum(ROLES)),
  /** The account's holder first, then those they act for. */
  members: z.array(z.object({ id: z.string(), firstName: z.string(), lastName: z.string() })),
})
export type Me = z.output<typeof me>

export const accountRoutes = {
  'POST /api/public/sign-up': {
    summary: 'Sign up, replacing any unconfirmed sign-up with that address, and mail a confirmation code',
    access: 'public',
    body: signUp,
  },
  'POST /api/public/sign-in-help': {
    summary: 'Mail what this address needs to sign in: a reset link, a confirmation code or a new invitation',
    access: 'public',
    body: z.object({ email: email() }),
  },
  'GET /api/me': { summary: 'The signed-in account, its roles and its members', access: 'account', reply: me },
} as const satisfies Routes
