import type { Routes } from './route'

export type LineStatus = 'unmatched' | 'matched' | 'ignored'
export interface LineFault {
  line: number
  message: string
}

export const statementRoutes = {} as const satisfies Routes
