import * as z from 'zod'
import * as field from '../../platform/fields'
import type { Routes } from '../../platform/route'
import { period } from './accounting'

const source = z.object({
  uploadId: field.id,
  /** A FEC's name gives the last day of its year. */
  filename: field.line(200, 'Le nom du fichier est requis'),
})

const choice = z.object({ id: z.string(), name: z.string() })

const preview = z.object({
  /** Without an `id`, the import creates it. */
  period: period.pick({ id: true, name: true, startDate: true, endDate: true }).partial({ id: true }),
  entryCount: z.int(),
  incomeCents: z.int(),
  expenseCents: z.int(),
  /** What was left out, or is missing. */
  notes: z.array(z.string()),
  accounts: z.array(
    z.object({
      number: z.string(),
      name: z.string(),
      group: z.enum(['income', 'expense', 'money', 'other']),
      /** At the end of the file. A debit is positive. */
      balanceCents: z.int(),
      /** The one proposed, among the `choices` of its group. */
      targetId: z.string(),
    }),
  ),
  choices: z.record(z.enum(['income', 'expense', 'money', 'other']), z.array(choice)),
})
export type FecPreview = z.output<typeof preview>
export type FecAccount = FecPreview['accounts'][number]

const input = source.extend({
  /** Only those that differ from the preview's are needed. */
  mapping: z
    .array(z.object({ number: field.line(20, 'Le compte est requis'), targetId: field.id }))
    .max(1000)
    .default([]),
})
export type FecInput = z.output<typeof input>

const access = ['treasurer'] as const

export const fecRoutes = {
  'POST /api/accounting/fec/preview': {
    summary: 'Read an uploaded FEC without importing it, and propose its period and a place for each of its accounts',
    access,
    changesNothing: true,
    body: source,
    reply: preview,
  },
  'POST /api/accounting/fec': {
    label: "Import d'un FEC",
    summary: 'Start importing an uploaded FEC into an empty period, whose `fecImport` then gives the progress',
    access,
    creates: true,
    body: input,
    reply: period,
  },
  'DELETE /api/accounting/fec/{id}': {
    label: "Annulation de l'import d'un FEC",
    summary: "Start removing the entries that a FEC brought, while their period is open; `id` is its `fecImport`'s",
    access,
  },
} as const satisfies Routes
