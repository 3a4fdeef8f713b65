import * as z from 'zod'
import { cursor, listOf, plainDate } from '../../platform/fields'
import type { Routes } from '../../platform/route'

const auditEntry = z.object({
  id: z.string(),
  at: z.string(),
  actor: z.object({ id: z.string(), name: z.string(), memberId: z.string().optional() }),
  /** The route's key. */
  action: z.string(),
  label: z.string(),
  /** Named as they are today: what has been deleted has no name. */
  subjects: z.array(z.object({ id: z.string(), name: z.string().optional() })),
})
export type AuditEntry = z.output<typeof auditEntry>

export const auditRoutes = {
  'GET /api/audit': {
    summary: 'What staff did between two days, both included, newest first',
    access: ['admin'],
    query: z
      .object({ from: plainDate().optional(), to: plainDate().optional(), cursor })
      .refine(({ from, to }) => !from || !to || from <= to, {
        path: ['to'],
        error: 'La date de fin doit être postérieure à la date de début',
      }),
    reply: listOf(auditEntry),
  },
} as const satisfies Routes
