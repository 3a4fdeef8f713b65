import type { Routes } from './route'

export const agendaRoutes = {} as const satisfies Routes
