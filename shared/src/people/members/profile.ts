import * as z from 'zod'
import { version } from '../../platform/fields'
import type { Routes } from '../../platform/route'
import { GENDERS } from '../genders'
import { withPostalRule } from './addresses'
import { identity, orBlank, profile } from './members'

/** Someone with no login of their own is reached through their family, so their contact details may stay blank. */
export const dependantProfile = identity.extend({
  gender: profile.shape.gender,
  phone: orBlank(profile.shape.phone).optional(),
  address: orBlank(profile.shape.address).optional(),
  city: orBlank(profile.shape.city).optional(),
  postalCode: orBlank(profile.shape.postalCode).optional(),
  country: profile.shape.country,
})

const ownMember = z.object({
  id: z.string(),
  version: z.int(),
  hasLogin: z.boolean(),
  /** False while a required field is missing, as after an invitation. */
  isComplete: z.boolean(),
  firstName: z.string(),
  lastName: z.string(),
  birthDate: z.string().optional(),
  gender: z.enum(GENDERS).optional(),
  phone: z.string().optional(),
  address: z.string().optional(),
  city: z.string().optional(),
  postalCode: z.string().optional(),
  country: z.string().optional(),
})
export type OwnMember = z.output<typeof ownMember>

export const profileRoutes = {
  'GET /api/me/members/{id}': {
    summary: "The profile of one of the caller's own members",
    access: 'newcomer',
    reply: ownMember,
  },
  'PUT /api/me/members/{id}': {
    summary: 'Edit that profile; every field is required of a member who has a login',
    access: 'newcomer',
    body: withPostalRule(dependantProfile.extend({ version })),
    reply: ownMember,
  },
} as const satisfies Routes
