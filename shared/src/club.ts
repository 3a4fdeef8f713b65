import * as z from 'zod'
import type { Routes } from './route'

const settings = z.object({ name: z.string(), tagline: z.string() })
export type Settings = z.output<typeof settings>

/** The table holds only what a club has changed, so a new setting needs no migration. */
export const DEFAULT_SETTINGS: Settings = {
  name: 'Club de badminton',
  tagline: 'Le badminton pour tous, du loisir à la compétition',
}

export const clubRoutes = {
  'GET /api/public/club': {
    summary: "The club's public identity",
    access: 'public',
    cacheSeconds: 60,
    reply: settings,
  },
} as const satisfies Routes
