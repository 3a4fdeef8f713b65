import type { Routes } from './route'

export const checklistRoutes = {} as const satisfies Routes
