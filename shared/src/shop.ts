import type { Routes } from './route'

export const shopRoutes = {} as const satisfies Routes
