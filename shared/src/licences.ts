import type { Routes } from './route'

export const licenceRoutes = {} as const satisfies Routes
