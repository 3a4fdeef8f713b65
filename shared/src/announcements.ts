import type { Routes } from './route'

export const announcementRoutes = {} as const satisfies Routes
