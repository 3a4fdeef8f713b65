import * as z from 'zod'
import { cursor, email, line, listOf, pastDate, personName, version, whenMissing } from '../../platform/fields'
import { ROLES } from '../../platform/roles'
import type { Routes } from '../../platform/route'
import { ACCOUNT_STATUSES } from '../accounts/account-status'
import { GENDERS } from '../genders'
import { BAD_POSTAL_CODE, withPostalRule } from './addresses'
import { MAX_CONTACTS } from './family-rules'

const names = z.object({
  firstName: personName('Le prénom est requis'),
  lastName: personName('Le nom est requis'),
})

export const identity = names.extend({ birthDate: pastDate('La date de naissance est requise') })

const isBlank = (value: unknown): boolean => value === null || (typeof value === 'string' && value.trim() === '')

export const orBlank = <Field extends z.ZodType>(field: Field): z.ZodType<z.output<Field> | undefined, unknown> =>
  z.preprocess((value) => (isBlank(value) ? undefined : value), field.optional())

/** Whatever takes these fields in adds `withPostalRule`. */
export const profile = identity.extend({
  gender: z.enum(GENDERS, { error: whenMissing('Le genre est requis') }),
  phone: line(30, 'Le téléphone est requis').regex(/^[+(]*\d(?:[ .\-()]*\d){5,16}$/, 'Format de téléphone invalide'),
  address: line(200, "L'adresse est requise"),
  city: line(80, 'La ville est requise'),
  postalCode: line(10, 'Le code postal est requis')
    .overwrite((code) => code.replace(/^(\d\d) (\d{3})$/, '$1$2'))
    .refine((code) => /^[A-Z\d][A-Z\d -]{3,}$/i.test(code), BAD_POSTAL_CODE),
  /** France, if absent. */
  country: orBlank(line(60)).optional(),
})
export type Profile = z.output<typeof profile>

/** In one order, so that two lists of the same roles are equal. */
export const roles = z
  .array(z.enum(ROLES))
  .max(ROLES.length)
  .transform((given) => ROLES.filter((role) => given.includes(role)))

const contact = z.object({
  name: orBlank(line(160)).optional(),
  email: orBlank(email()).optional(),
  phone: orBlank(line(30)).optional(),
})

/** An admin may know little of someone, so only the names are required. A field left out is cleared. */
export const memberEdit = names.extend({
  birthDate: orBlank(profile.shape.birthDate).optional(),
  gender: orBlank(profile.shape.gender).optional(),
  phone: orBlank(profile.shape.phone).optional(),
  address: orBlank(profile.shape.address).optional(),
  postalCode: orBlank(profile.shape.postalCode).optional(),
  city: orBlank(profile.shape.city).optional(),
  country: profile.shape.country,
  /** Whoever verifies this address, or a contact's, comes to act for the member. */
  email: orBlank(email()).optional(),
  contacts: z
    .array(contact)
    .max(MAX_CONTACTS)
    .transform((contacts) => contacts.filter((each) => Object.values(each).some(Boolean)))
    .optional(),
  /** Left as they are if absent. */
  roles: roles.optional(),
})
export type MemberEdit = z.output<typeof memberEdit>

export const memberInput = identity.extend({ email: memberEdit.shape.email })

export const named = z.object({ id: z.string(), firstName: z.string(), lastName: z.string() })
const known = z.string().optional()

export const user = named.extend({
  birthDate: known,
  gender: z.enum(GENDERS).optional(),
  phone: known,
  address: known,
  postalCode: known,
  city: known,
  country: known,
  email: known,
  contacts: z.array(z.object({ name: known, email: known, phone: known })).optional(),
  account: z
    .object({
      id: z.string(),
      email: z.string(),
      status: z.enum(ACCOUNT_STATUSES),
      roles: z.array(z.enum(ROLES)),
      /** Until the first sign-in. */
      invitedAt: known,
      /** The club does not know this account yet. */
      isNewcomer: z.boolean().optional(),
    })
    .optional(),
  /** The accounts that act for them. */
  guardianIds: z.array(z.string()),
  /** By login, the guardian who invited it. Removing that guardian takes it along. */
  invitedBy: z.record(z.string(), z.string()).optional(),
  /** Look-alikes who are other people. */
  namesakeIds: z.array(z.string()).optional(),
  createdAt: z.string(),
  version,
})
export type User = z.output<typeof user>

export const listedUser = user.extend({
  /** Of the season under way, as are the groups. */
  planName: z.string().optional(),
  groupNames: z.array(z.string()),
})
export type ListedUser = z.output<typeof listedUser>

export const memberRoutes = {
  'GET /api/members': {
    summary: "The members' names, to choose someone from",
    access: ['secretary', 'coach'],
    query: z.object({ cursor }),
    reply: listOf(named),
  },
  'POST /api/members': {
    summary: 'Add a member who has no login',
    label: "Ajout d'un membre",
    access: ['secretary'],
    creates: true,
    body: memberInput,
    reply: z.object({ id: z.string() }),
  },
  'PUT /api/members/{id}': {
    summary: "Replace a member's details and their account's roles",
    label: "Modification d'un utilisateur",
    access: ['secretary'],
    body: withPostalRule(memberEdit.extend({ version })),
  },
} as const satisfies Routes
