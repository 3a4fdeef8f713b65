import * as z from 'zod'
import * as field from './fields'
import { MAX_CENTS } from './money'
import { cents } from './money-fields'
import type { Routes } from './route'

export const CATEGORY_TYPES = { income: 'Recette', expense: 'Dépense' } as const
export type CategoryType = keyof typeof CATEGORY_TYPES

export const MEANS_LABELS = {
  transfer: 'Virement',
  card: 'Carte bancaire',
  cheque: 'Chèque',
  cash: 'Espèces',
  'direct-debit': 'Prélèvement',
} as const
export type Means = keyof typeof MEANS_LABELS

export const ACCOUNT_KINDS = { bank: 'Compte bancaire', cash: 'Caisse', cheques: 'Chèques à encaisser' } as const
export type AccountKind = keyof typeof ACCOUNT_KINDS

/** An entry's kinds. The first four count in the result; the others only move money or settle what is owed. */
export const ENTRY_KINDS = {
  income: 'Recette',
  expense: 'Dépense',
  receivable: 'Recette à encaisser',
  debt: 'Dépense à payer',
  collection: 'Encaissement',
  repayment: 'Règlement',
  transfer: 'Virement interne',
  opening: 'Solde de départ',
} as const
export type EntryKind = keyof typeof ENTRY_KINDS

/** What may post an entry of its own. */
export const SOURCE_TYPES = { claim: 'Note de frais', invoice: 'Facture', order: 'Commande' } as const

/** Default categories that other features name. A club may rename or hide them, never delete them. */
export const CATEGORY_IDS = {
  fees: 'cat_fees',
  services: 'cat_services',
  shopSales: 'cat_shop_sales',
  travel: 'cat_travel',
  equipment: 'cat_equipment',
  tournament: 'cat_tournament',
  otherExpense: 'cat_other_expense',
} as const

export const BOOK_LIMITS = { periodMonths: 24, categories: 150, accounts: 30 }

const keysOf = <Key extends string>(labels: Record<Key, string>): Key[] => Object.keys(labels) as Key[]

export const means = z.enum(keysOf(MEANS_LABELS), { error: field.whenMissing('Le moyen de paiement est requis') })
const categoryType = z.enum(keysOf(CATEGORY_TYPES), { error: field.whenMissing('Le type est requis') })
const choice = (missing: string): z.ZodString => field.line(128, missing)

export const entryCents = cents(0, 'Le montant ne peut pas être négatif')
/** A bank account may be overdrawn. */
export const balanceCents = cents(-MAX_CENTS)

/** The default account that money lands in, or leaves from: a cheque received waits to be banked. */
export function accountFor(paidBy: Means, direction: CategoryType): string {
  if (paidBy === 'cash') return 'cash'
  return paidBy === 'cheque' && direction === 'income' ? 'cheques' : 'bank'
}

/** Which side of the result an entry counts on, if any. */
export function sideOf(kind: EntryKind): CategoryType | null {
  if (kind === 'income' || kind === 'receivable') return 'income'
  return kind === 'expense' || kind === 'debt' ? 'expense' : null
}

export const category = z.object({
  id: z.string(),
  name: z.string(),
  type: categoryType,
  /** Hidden from the lists of choices, and kept for the entries that use it. */
  archived: z.boolean(),
  /** On the association chart. Given to the money roles only. */
  number: z.string().optional(),
  version: z.int(),
})
export type Category = z.output<typeof category>

export const categoryInput = z.object({
  name: field.line(60, 'Le nom est requis'),
  type: categoryType,
  number: field.optionalLine(20),
  archived: z.boolean().default(false),
})

const account = z.object({
  id: z.string(),
  name: z.string(),
  kind: z.enum(keysOf(ACCOUNT_KINDS)),
  number: z.string(),
  archived: z.boolean(),
  version: z.int(),
})
export type MoneyAccount = z.output<typeof account>

export const accountInput = z.object({
  name: field.line(60, 'Le nom est requis'),
  kind: z.enum(keysOf(ACCOUNT_KINDS)),
  archived: z.boolean().default(false),
})

const period = z.object({
  id: z.string(),
  name: z.string(),
  startDate: z.string(),
  endDate: z.string(),
  isClosed: z.boolean(),
  version: z.int(),
})
export type Period = z.output<typeof period>

export const periodInput = z
  .object({
    name: field.line(60, 'Le nom est requis'),
    startDate: field.plainDate('La date de début est requise'),
    endDate: field.plainDate('La date de fin est requise'),
  })
  .refine(({ startDate, endDate }) => startDate <= endDate, {
    path: ['endDate'],
    error: 'La date de fin doit être postérieure à la date de début',
  })
export type PeriodInput = z.output<typeof periodInput>

const typed = {
  date: field.plainDate(),
  description: field.line(200, 'La description est requise'),
  amountCents: entryCents,
  /** A new receipt. */
  uploadId: field.id.optional(),
}

export const entryInput = z.object({
  ...typed,
  type: categoryType,
  categoryId: choice('La catégorie est requise'),
  means: means.default('transfer'),
  /** By default, the one that goes with the means. */
  accountId: field.id.optional(),
})
export type EntryInput = z.output<typeof entryInput>

export const transferInput = z.object({
  ...typed,
  accountId: choice("Le compte d'origine est requis"),
  toAccountId: choice('Le compte de destination est requis'),
})
export type TransferInput = z.output<typeof transferInput>

export const filingInput = z.object({
  categoryId: field.id.optional(),
  means: means.optional(),
  accountId: field.id.optional(),
})
export type Filing = z.output<typeof filingInput> & { version: number }

const correction = { version: field.version, removeReceipt: z.boolean().default(false) }

const entry = z.object({
  id: z.string(),
  periodId: z.string(),
  date: z.string(),
  kind: z.enum(keysOf(ENTRY_KINDS)),
  type: categoryType.nullable(),
  description: z.string(),
  /** Negative when it reverses another entry. */
  amountCents: z.int(),
  categoryId: z.string().optional(),
  accountId: z.string().optional(),
  toAccountId: z.string().optional(),
  means: means.optional(),
  partyName: z.string().optional(),
  /** Set when a claim, an invoice or an order posted it: only its filing can then be corrected. */
  source: z.object({ type: z.enum(keysOf(SOURCE_TYPES)), id: z.string(), reference: z.string().optional() }).optional(),
  hasReceipt: z.boolean(),
  version: z.int(),
})
export type Entry = z.output<typeof entry>

const flows = { incomeCents: z.int(), expenseCents: z.int() }

const summary = z.object({
  ...flows,
  resultCents: z.int(),
  entryCount: z.int(),
  categories: z.array(z.object({ id: z.string(), name: z.string(), type: categoryType, amountCents: z.int() })),
  months: z.array(z.object({ month: z.string(), ...flows })),
  balances: z.array(z.object({ id: z.string(), name: z.string(), openingCents: z.int(), closingCents: z.int() })),
  /** Owed to the club, and by it, at the end of the period. */
  receivableCents: z.int(),
  debtCents: z.int(),
  /** What the club had when the period began: starting balances and earlier results. */
  reservesCents: z.int(),
})
export type Summary = z.output<typeof summary>

const books = z.object({
  periods: z.array(period),
  categories: z.array(category),
  accounts: z.array(account),
  /** The period that the summary is about. */
  period,
  summary,
})
export type Books = z.output<typeof books>

const warning = z.object({ code: z.string(), message: z.string(), path: z.string().optional() })
export type ClosingWarning = z.output<typeof warning>

const access = ['treasurer'] as const
const edit = { version: field.version }

export const accountingRoutes = {
  'GET /api/accounting': {
    summary: "Periods, categories and money accounts, with one period's totals: by default the current one",
    access,
    query: z.object({ periodId: field.id.optional() }),
    reply: books,
  },

  'GET /api/accounting/categories': {
    summary: 'The categories in use, by name; account numbers are for the money roles',
    access: 'member',
    reply: field.listOf(category),
  },
  'POST /api/accounting/categories': {
    label: "Création d'une catégorie comptable",
    summary: 'Add a category; without a number it gets the next free one',
    access,
    creates: true,
    body: categoryInput,
    reply: category,
  },
  'PUT /api/accounting/categories/{id}': {
    label: "Modification d'une catégorie comptable",
    summary: 'Rename, renumber or hide a category; closed periods keep it as it was',
    access,
    body: categoryInput.extend(edit),
    reply: category,
  },

  'POST /api/accounting/accounts': {
    label: "Création d'un compte de trésorerie",
    summary: 'Add a money account',
    access,
    creates: true,
    body: accountInput,
    reply: account,
  },
  'PUT /api/accounting/accounts/{id}': {
    label: "Modification d'un compte de trésorerie",
    summary: 'Rename or hide a money account',
    access,
    body: accountInput.extend(edit),
    reply: account,
  },

  'GET /api/accounting/periods': { summary: 'The periods, latest first', access, reply: field.listOf(period) },
  'POST /api/accounting/periods': {
    label: "Création d'une période comptable",
    summary: 'Create a period; 409 `period_overlap` if it shares a day with another',
    access,
    creates: true,
    body: periodInput,
    reply: period,
  },
  'PUT /api/accounting/periods/{id}': {
    label: "Modification d'une période comptable",
    summary: 'Rename an open period, or move its bounds around its entries',
    access,
    body: periodInput.safeExtend(edit),
    reply: period,
  },
  'DELETE /api/accounting/periods/{id}': {
    label: "Suppression d'une période comptable",
    summary: 'Delete an open period that has no entry',
    access,
  },
  'PUT /api/accounting/periods/{id}/openings/{accountId}': {
    label: "Saisie d'un solde de départ",
    summary: 'Set what an account held on the first day of a period, in place of what was carried',
    access,
    body: z.object({ amountCents: balanceCents }),
  },
  'GET /api/accounting/periods/{id}/warnings': {
    summary: 'What is loose before closing a period',
    access,
    reply: field.listOf(warning),
  },
  'POST /api/accounting/periods/{id}/close': {
    label: "Clôture d'une période comptable",
    summary: 'Close a period for good; 409 `closing_warnings` if something is loose, without `ignoreWarnings`',
    access,
    body: z.object({ ignoreWarnings: z.boolean().default(false) }),
    reply: period,
  },

  'GET /api/accounting/entries': {
    summary: "A period's entries, last written first: by default the current period's",
    access,
    query: z.object({ periodId: field.id.optional(), cursor: field.cursor }),
    reply: field.listOf(entry),
  },
  'POST /api/accounting/entries': {
    label: "Saisie d'une écriture",
    summary: 'Record an income or an expense; 409 `no_period` or `period_closed` if its date has no open period',
    access,
    creates: true,
    body: entryInput,
    reply: entry,
  },
  'PUT /api/accounting/entries/{id}': {
    label: "Correction d'une écriture",
    summary: 'Correct an income or an expense that was typed by hand, while its period is open',
    access,
    body: entryInput.extend(correction),
    reply: entry,
  },
  'PUT /api/accounting/entries/{id}/filing': {
    label: "Reclassement d'une écriture",
    summary: 'Correct the category, the means or the account of an entry, even one that another feature posted',
    access,
    body: filingInput.extend(edit),
    reply: entry,
  },
  'DELETE /api/accounting/entries/{id}': {
    label: "Suppression d'une écriture",
    summary: 'Delete an entry or a transfer that was typed by hand, while its period is open',
    access,
  },
  'GET /api/accounting/entries/{id}/receipt': {
    summary: "A short-lived address of an entry's receipt",
    access,
    reply: z.object({ url: z.string() }),
  },
  'POST /api/accounting/transfers': {
    label: "Saisie d'un virement interne",
    summary: "Move money between two of the club's accounts",
    access,
    creates: true,
    body: transferInput,
    reply: entry,
  },
  'PUT /api/accounting/transfers/{id}': {
    label: "Correction d'un virement interne",
    summary: 'Correct a transfer while its period is open',
    access,
    body: transferInput.extend(correction),
    reply: entry,
  },
} as const satisfies Routes
