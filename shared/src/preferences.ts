import type { Routes } from './route'

export const preferenceRoutes = {} as const satisfies Routes
