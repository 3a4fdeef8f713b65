import type { Routes } from './route'

export const siteRoutes = {} as const satisfies Routes
