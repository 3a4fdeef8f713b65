import * as z from 'zod'
import * as field from '../../platform/fields'
import type { Routes } from '../../platform/route'

export const teamInput = z.object({
  name: field.line(80, 'Le nom est requis'),
  division: field.line(60, 'La division est requise').describe("One of the settings' `divisions`"),
  description: field.optionalText(1000),
})
export type TeamInput = z.output<typeof teamInput>

const publicTeam = z.object({
  id: z.string(),
  name: z.string(),
  division: z.string(),
  description: z.string().nullable(),
})

const team = publicTeam.extend({ version: z.int() })
export type Team = z.output<typeof team>

export const teamRoutes = {
  'GET /api/public/teams': {
    summary: 'The teams, by name',
    access: 'public',
    cacheSeconds: 60,
    reply: field.listOf(publicTeam),
  },
  'GET /api/teams': { summary: 'The teams, by name, never cached', access: ['admin'], reply: field.listOf(team) },
  'POST /api/teams': {
    summary: 'Create a team',
    label: "Création d'une équipe",
    access: ['admin'],
    creates: true,
    body: teamInput,
    reply: team,
  },
  'PUT /api/teams/{id}': {
    summary: 'Edit a team',
    label: "Modification d'une équipe",
    access: ['admin'],
    body: teamInput.extend({ version: field.version }),
    reply: team,
  },
  'DELETE /api/teams/{id}': { summary: 'Delete a team', label: "Suppression d'une équipe", access: ['admin'] },
} as const satisfies Routes
