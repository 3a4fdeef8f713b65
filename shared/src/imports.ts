import type { Routes } from './route'

export const importRoutes = {} as const satisfies Routes
