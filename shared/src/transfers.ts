import type { Routes } from './route'

export const transferRoutes = {} as const satisfies Routes
