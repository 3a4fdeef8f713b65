import { CATEGORY_TYPES, ENTRY_KINDS, MEANS_LABELS, sideOf } from '#shared/money/accounting/accounting-rules'
import type { Sheet } from '#shared/platform/spreadsheet'
import { pieceOf } from './receipts'
import { accountsOf, referenceOf, type Report } from './report'

const texts = (...labels: string[]): Sheet['columns'] => labels.map((label) => ({ label }))
const amounts = (...labels: string[]): Sheet['columns'] => labels.map((label) => ({ label, type: 'money' }))

/** One row an entry and no total row, so that a column can be summed, sorted or filtered as it is. */
export const entriesSheet = (report: Report): Sheet => ({
  name: 'Écritures',
  columns: [
    { label: 'N°', type: 'number' },
    { label: 'Date', type: 'date' },
    ...texts('Type', 'Catégorie', 'Description'),
    ...amounts('Recette', 'Dépense', 'Autre mouvement'),
    ...texts('Compte', 'Moyen de paiement', 'Tiers', 'Référence', 'Justificatif'),
  ],
  rows: report.entries.map((entry) => [
    entry.number,
    entry.date,
    ENTRY_KINDS[entry.kind],
    entry.categoryId && report.heading(entry.categoryId).name,
    entry.description,
    ...['income', 'expense', null].map((side) => (side === sideOf(entry.kind) ? entry.amountCents : null)),
    accountsOf(report, entry),
    entry.means && MEANS_LABELS[entry.means],
    entry.party?.name,
    referenceOf(entry),
    pieceOf(entry) ? 'Oui' : 'Non',
  ]),
})

export const resultSheet = ({ summary }: Report): Sheet => ({
  name: 'Résultat',
  columns: [...texts('Type', 'Catégorie'), ...amounts('Montant')],
  rows: [
    ...summary.categories
      .toSorted((a, b) => b.type.localeCompare(a.type))
      .map(({ type, name, amountCents }) => [CATEGORY_TYPES[type], name, amountCents]),
    ['Total', 'Total des recettes', summary.incomeCents],
    ['Total', 'Total des dépenses', summary.expenseCents],
    ['Total', 'Résultat', summary.resultCents],
  ],
})

export const balancesSheet = ({ summary }: Report): Sheet => ({
  name: 'Soldes',
  columns: [...texts('Compte'), ...amounts('Au début', 'À la fin')],
  rows: [
    ...summary.balances.map(({ name, openingCents, closingCents }) => [name, openingCents, closingCents]),
    ['Reste à encaisser', null, summary.receivableCents],
    ['Reste à payer', null, summary.debtCents],
  ],
})
