import type { Routes } from './route'

export const claimRoutes = {} as const satisfies Routes
