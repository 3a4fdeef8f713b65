import type { Routes } from './route'

export const teamRoutes = {} as const satisfies Routes
