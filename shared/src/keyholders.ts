import type { Routes } from './route'

export const keyholderRoutes = {} as const satisfies Routes
