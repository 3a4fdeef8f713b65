import type { Routes } from './route'

export const articleRoutes = {} as const satisfies Routes
