import * as z from 'zod'
import * as field from '../../platform/fields'
import type { Routes } from '../../platform/route'
import { balanceCents } from '../money-fields'
import {
  account,
  accountInput,
  books,
  category,
  categoryInput,
  entry,
  entryInput,
  filingInput,
  period,
  periodInput,
  transferInput,
  warning,
} from './accounting'

const correction = { version: field.version, removeReceipt: z.boolean().default(false) }
const access = ['treasurer'] as const
const edit = { version: field.version }

export const accountingRoutes = {
  'GET /api/accounting/categories': {
    summary: 'The categories in use, by name; account numbers are for the money roles',
    access: 'newcomer',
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
    summary:
      'Create a period; 409 `period_overlap` if it shares a day with another, `period_closed` if it precedes a closed one',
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
  'PUT /api/accounting/periods/{id}/opening-balances/{accountId}': {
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
    summary:
      'Close a period for good; 409 `earlier_open` out of order, or `closing_warnings` if something is loose, without `ignoreWarnings`',
    access,
    body: z.object({ ignoreWarnings: z.boolean().default(false) }),
    reply: period,
  },

  'GET /api/accounting/entries': {
    summary: "A period's entries, last written first: by default the current period's. The first page adds its `books`",
    access,
    query: z.object({ periodId: field.id.optional(), cursor: field.cursor }),
    reply: field.listOf(entry).extend({ books: books.optional() }),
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
    summary: "Correct an entry's category, means or account, or add its receipt, even if another feature posted it",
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
    reply: field.signedUrl,
  },
  'POST /api/accounting/internal-transfers': {
    label: "Saisie d'un virement interne",
    summary: "Move money between two of the club's accounts",
    access,
    creates: true,
    body: transferInput,
    reply: entry,
  },
  'PUT /api/accounting/internal-transfers/{id}': {
    label: "Correction d'un virement interne",
    summary: 'Correct a transfer while its period is open',
    access,
    body: transferInput.extend(correction),
    reply: entry,
  },
} as const satisfies Routes
