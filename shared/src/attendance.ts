import type { Routes } from './route'

export const attendanceRoutes = {} as const satisfies Routes
