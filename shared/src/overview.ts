import type { Routes } from './route'

export const overviewRoutes = {} as const satisfies Routes
