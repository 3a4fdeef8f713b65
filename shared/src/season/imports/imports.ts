import * as z from 'zod'
import * as field from '../../platform/fields'
import type { Routes } from '../../platform/route'
import { enrolChoices, enrolmentPreview, enrolmentResult } from './enrolments'
import { IMPORT_FIELD_NAMES, MENDED_FIELDS } from './import-fields'

export const MAX_COLUMNS = 300

const importField = z.enum(IMPORT_FIELD_NAMES)

const nameOrder = z.enum(['last-first', 'first-last'])
export type NameOrder = z.output<typeof nameOrder>

/** Read as if they were typed in the file. */
export const mendedCells = z.partialRecord(z.enum(MENDED_FIELDS), z.string().max(254))
export type MendedCells = z.output<typeof mendedCells>

/** Each of these is detected when absent. */
export const importChoices = z.object({
  tab: z.string().max(100).optional(),
  /** 0 for a file with no header. */
  headerLine: z.int().min(0).optional(),
  /** From left to right; null leaves a column out. */
  columns: z
    .array(importField.nullable())
    .max(MAX_COLUMNS)
    .refine((all) => new Set(all.filter(Boolean)).size === all.filter(Boolean).length, 'Un champ est choisi deux fois')
    .optional(),
  /** Of the two names in one column, where no capitals tell. */
  nameOrder: nameOrder.optional(),
  mends: z
    .array(z.object({ line: z.int().min(1), cells: mendedCells }))
    .max(500)
    .optional(),
})
export type ImportChoices = z.output<typeof importChoices>

const layout = z.object({
  format: z.enum(['csv', 'xlsx', 'ods']),
  encoding: z.string().optional(),
  separator: z.string().optional(),
  kind: z.enum(['list', 'poona-members', 'poona-competitors', 'helloasso']),
  tab: z.string().optional(),
  /** Absent where the file leaves it open. */
  nameOrder: nameOrder.optional(),
  tabs: z.array(z.string()),
  headerLine: z.int(),
  /** The top of the file, to choose another header from. */
  firstLines: z.array(z.object({ line: z.int(), text: z.string() })),
  columns: z.array(z.object({ header: z.string(), field: importField.nullable(), samples: z.array(z.string()) })),
})
export type ImportLayout = z.output<typeof layout>

/** `skipped` is no fault: a total, a cancelled Poona file, a refunded order, an earlier season. */
export const OUTCOMES = ['new', 'updated', 'unchanged', 'refused', 'skipped'] as const
export type Outcome = (typeof OUTCOMES)[number]

const counts = z.record(z.enum(OUTCOMES), z.int())
export type ImportCounts = z.output<typeof counts>

const row = z.object({
  line: z.int(),
  outcome: z.enum(OUTCOMES),
  name: z.string(),
  /** As typed or mended, with one name column split in two. */
  cells: mendedCells.optional(),
  birthDate: z.string().optional(),
  email: z.string().optional(),
  licenceNumber: z.string().optional(),
  /** The membership that the row would make. */
  fee: z.object({ planName: z.string(), feeCents: z.int(), paidCents: z.int() }).optional(),
  /** Why the row is left out, or what it changes. */
  details: z.array(z.string()),
  warnings: z.array(z.string()),
})
export type ImportRow = z.output<typeof row>

const preview = field.listOf(row).extend({
  layout,
  /** Set while no column gives the names. There are then no rows. */
  obstacle: z.string().optional(),
  /** What was assumed or repaired in the whole file. */
  notes: z.array(z.string()),
  counts,
  enrolment: enrolmentPreview.optional(),
  /** The addresses that `invite` would mail. */
  invitable: z.int(),
  fingerprint: z.string(),
})
export type ImportPreview = z.output<typeof preview>

const memberImport = z.object({
  id: z.string(),
  /** A `stalled` import resumes by itself within minutes, or when asked. */
  status: z.enum(['running', 'stalled', 'done']),
  startedAt: z.string(),
  /** Of the rows that write something, and then of their memberships. */
  done: z.int(),
  total: z.int(),
  counts,
  /** Left out, and counted as refused: their member or licence changed after the preview. */
  missedLines: z.array(z.int()),
  invited: z.int(),
  enrolled: enrolmentResult.optional(),
})
export type MemberImport = z.output<typeof memberImport>

/** With `enrol`, the rows also become memberships. */
const source = importChoices.extend({ uploadId: field.id, enrol: enrolChoices.optional() })

export const importRoutes = {
  'POST /api/imports/preview': {
    summary: "How a members' file, uploaded as a `sheet`, is read, and what each row would do",
    access: ['secretary'],
    changesNothing: true,
    body: source.extend({ cursor: field.cursor }),
    reply: preview,
  },
  'POST /api/imports': {
    summary: "Start writing the new and updated rows; with a preview's `fingerprint`, only if it still holds",
    label: 'Import de membres',
    access: ['secretary'],
    creates: true,
    body: source.extend({ invite: z.boolean().default(false), fingerprint: z.string().max(64).optional() }),
    reply: memberImport,
  },
  'GET /api/imports/latest': {
    summary: 'The progress or the result of the last import',
    access: ['secretary'],
    reply: z.object({ latest: memberImport.nullable() }),
  },
  'POST /api/imports/{id}/undo': {
    summary: "Cancel the last import's memberships and payments, except those changed since; its members stay",
    label: "Annulation des adhésions d'un import",
    access: ['treasurer'],
  },
  'POST /api/imports/{id}/resume': {
    summary: 'Take up an interrupted import now',
    label: "Reprise d'un import de membres",
    access: ['secretary'],
  },
} as const satisfies Routes
