import type { Routes } from './route'

export const membershipRoutes = {} as const satisfies Routes
