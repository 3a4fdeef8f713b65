import type { Routes } from './route'

export const exportRoutes = {} as const satisfies Routes
