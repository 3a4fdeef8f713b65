import type { Routes } from './route'

export const accountingRoutes = {} as const satisfies Routes
