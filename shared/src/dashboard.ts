import type { Routes } from './route'

export const dashboardRoutes = {} as const satisfies Routes
