import * as z from 'zod'
import { cents } from '../../money/money-fields'
import * as field from '../../platform/fields'
import type { Routes } from '../../platform/route'

const CATEGORIES = ['youth', 'adult', 'competition'] as const
export type PlanCategory = (typeof CATEGORIES)[number]

const AGE = "L'âge doit être un nombre entier, de 1 à 120"
const age = z.int(AGE).min(1, AGE).max(120, AGE).nullish()
const price = cents(0, 'Le prix doit être un nombre positif')

/** An edit that leaves out the ages, the groups or the mid-season price keeps them. */
export const planInput = z.object({
  name: field.line(80, 'Le nom est requis'),
  description: field.optionalText(500),
  priceCents: price,
  category: z.enum(CATEGORIES, { error: field.whenMissing('La catégorie est requise') }),
  features: z.array(field.line(120)).max(12, 'Un forfait compte au plus 12 avantages').default([]),
  active: z.boolean().default(true),
  minAge: age,
  maxAge: age,
  /** The groups among which its members choose. With none, any group of their age, or no group. */
  groupIds: z.array(field.id).max(100).optional(),
  midSeason: z.object({ from: field.plainDate(), priceCents: price }).nullish(),
})
export type PlanInput = z.output<typeof planInput>

/** A membership plan, as anyone may see it. */
export const plan = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string().nullable(),
  /** For a year. */
  priceCents: z.int(),
  category: z.enum(CATEGORIES),
  features: z.array(z.string()),
  minAge: z.int().nullish(),
  maxAge: z.int().nullish(),
  groupIds: z.array(z.string()).optional(),
  /** For those who join that day's season, from that day on. */
  midSeason: z.object({ from: z.string(), priceCents: z.int() }).nullish(),
})
export type Plan = z.output<typeof plan>

const managedPlan = plan.extend({
  active: z.boolean(),
  /** Someone has chosen it, so it can no longer be deleted. */
  inUse: z.boolean(),
  createdAt: z.string(),
  version: z.int(),
})
export type ManagedPlan = z.output<typeof managedPlan>

export const planRoutes = {
  'GET /api/plans': {
    summary: 'All membership plans, cheapest first',
    access: ['admin'],
    reply: field.listOf(managedPlan),
  },
  'POST /api/plans': {
    summary: 'Create a membership plan',
    label: "Création d'un forfait",
    access: ['admin'],
    creates: true,
    body: planInput,
    reply: managedPlan,
  },
  'PUT /api/plans/{id}': {
    summary: 'Edit, activate or deactivate a membership plan',
    label: "Modification d'un forfait",
    access: ['admin'],
    body: planInput.extend({ version: field.version }),
    reply: managedPlan,
  },
  'DELETE /api/plans/{id}': {
    summary: 'Delete a membership plan; one that someone has chosen gives 409 `plan_in_use`',
    label: "Suppression d'un forfait",
    access: ['admin'],
  },
} as const satisfies Routes
