import * as z from 'zod'
import type { Routes } from '../../platform/route'

export const EXPORT_FORMATS = ['pdf', 'csv', 'xlsx', 'fec'] as const
export type ExportFormat = (typeof EXPORT_FORMATS)[number]

const link = z.object({ url: z.string(), filename: z.string() })

const archive = z.object({
  id: z.string(),
  /** Receipts packed so far, out of `total`. */
  done: z.int(),
  total: z.int(),
  /** Empty until all are packed. One file, unless the receipts are very many. */
  files: z.array(link),
})
export type Archive = z.output<typeof archive>

const access = ['treasurer'] as const

export const exportRoutes = {
  'POST /api/accounting/periods/{id}/exports': {
    summary: 'Export a period in one format, and mail that file to the treasurer if asked',
    label: "Export d'une période comptable",
    access,
    creates: true,
    body: z.object({ format: z.enum(EXPORT_FORMATS), sendToTreasurer: z.boolean().default(false) }),
    reply: link,
  },
  'POST /api/accounting/periods/{id}/mailings': {
    summary: "Mail all of a period's exports to the treasurer",
    label: 'Envoi de la comptabilité au trésorier',
    access,
    creates: true,
    reply: z.object({ to: z.string() }),
  },
  'POST /api/accounting/periods/{id}/archives': {
    summary: "Start packing a period's receipts in a ZIP; 409 `no_receipts` if it has none",
    label: 'Export des justificatifs',
    access,
    creates: true,
    reply: archive,
  },
  'GET /api/accounting/archives/{id}': {
    summary: 'How far a ZIP of receipts has got, then where to download it',
    access,
    reply: archive,
  },
} as const satisfies Routes
