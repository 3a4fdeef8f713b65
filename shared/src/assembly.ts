import type { Routes } from './route'

export const assemblyRoutes = {} as const satisfies Routes
