import type { Routes } from './route'

export const planRoutes = {} as const satisfies Routes
