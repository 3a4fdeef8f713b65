import type { Routes } from './route'

export const profileRoutes = {} as const satisfies Routes
