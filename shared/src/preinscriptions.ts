import type { Routes } from './route'

export const preinscriptionRoutes = {} as const satisfies Routes
