import type { Routes } from './route'

export const familyRoutes = {} as const satisfies Routes
