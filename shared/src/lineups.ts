import type { Routes } from './route'

export const lineupRoutes = {} as const satisfies Routes
