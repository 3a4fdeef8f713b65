import type { Routes } from './route'

export const statementRoutes = {} as const satisfies Routes
