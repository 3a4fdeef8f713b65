import type { Routes } from './route'

export const depositRoutes = {} as const satisfies Routes
