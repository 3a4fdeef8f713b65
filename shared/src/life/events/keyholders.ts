import * as z from 'zod'
import * as field from '../../platform/fields'
import type { Routes } from '../../platform/route'
import { publicEvent } from './events'

export const MAX_KEYHOLDERS = 50
/** How long before a séance admins are told that nobody opens. */
export const WARNING_DAYS = 3
/** How many days one read of the openings covers. */
export const OPENING_DAYS = 28

const named = z.object({ id: z.string(), name: z.string() })

const keyholder = named.extend({
  /** Without one, an admin takes séances for them. */
  hasLogin: z.boolean(),
  /** The séances to come that they open. */
  openingCount: z.int(),
})
export type Keyholder = z.output<typeof keyholder>

const opening = publicEvent
  .pick({ id: true, title: true, startsAt: true, endsAt: true, location: true })
  .extend({ opener: named.nullable() })
export type Opening = z.output<typeof opening>

const openings = z.object({
  items: z.array(opening),
  hasKeyholders: z.boolean(),
  /** Those for whom the caller may take a séance: themselves if they hold a key, and any key holder for an admin. */
  keyholders: z.array(named),
})
export type Openings = z.output<typeof openings>

export const keyholderRoutes = {
  'GET /api/keyholders': { summary: 'Who holds a key, by name', access: ['admin'], reply: field.listOf(keyholder) },
  'PUT /api/keyholders/{memberId}': {
    summary: 'Name an adult as a key holder',
    label: "Remise d'une clé du gymnase",
    access: ['admin'],
  },
  'DELETE /api/keyholders/{memberId}': {
    summary: "Take a key back, which frees its holder's séances to come",
    label: "Reprise d'une clé du gymnase",
    access: ['admin'],
  },
  'GET /api/openings': {
    summary: `The séances to open in the ${OPENING_DAYS} days from a day, today by default, and who opens each`,
    access: 'member',
    query: z.object({ from: field.plainDate().optional() }),
    reply: openings,
  },
  'PUT /api/events/{id}/opener/{memberId}': {
    summary: "Take a séance; another's gives 409 `opening_taken`, unless an admin hands it to someone else",
    label: "Attribution de l'ouverture du gymnase",
    access: 'member',
  },
  'DELETE /api/events/{id}/opener/{memberId}': {
    summary: 'Give a séance back; admins are mailed if it is near',
    label: "Retrait de l'ouverture du gymnase",
    access: 'member',
  },
} as const satisfies Routes
