import type { Routes } from './route'

export const invoiceRoutes = {} as const satisfies Routes
