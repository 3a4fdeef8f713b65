import { CATEGORY_TYPES, ENTRY_KINDS, MEANS_LABELS, sideOf } from '#shared/money/accounting/accounting-rules'
import type { Sheet } from '#shared/platform/spreadsheet'
import type { EntryRecord } from '../accounting/model'
import { total } from '../accounting/statement'
import { pieceOf } from './receipts'
import { referenceOf, type Report } from './report'

const texts = (...labels: string[]): Sheet['columns'] => labels.map((label) => ({ label }))
const amounts = (...labels: string[]): Sheet['columns'] => labels.map((label) => ({ label, type: 'money' }))

/** Each with its account and what it brings to it. A transfer has two, which cancel out. */
function movementsOf({ kind, amountCents, accountId, toAccountId }: EntryRecord): [string | undefined, number][] {
  if (kind === 'transfer')
    return [
      [accountId, 0 - amountCents],
      [toAccountId, amountCents],
    ]
  return [[accountId, kind === 'repayment' ? 0 - amountCents : amountCents]]
}

const carriedRows = ({ period, chart, carried }: Report): Sheet['rows'] =>
  chart.accounts.flatMap(({ id, name }) => {
    const cents = total(carried.filter(({ account }) => account === id))
    const row = [
      1,
      period.startDate,
      ENTRY_KINDS.opening,
      null,
      'Report de la période précédente',
      null,
      null,
      cents,
      name,
    ]
    return cents === 0 ? [] : [row]
  })

/** No total row, so that it can be sorted or filtered as it is. An account's rows add up to its closing balance. */
export const entriesSheet = (report: Report): Sheet => ({
  name: 'Écritures',
  columns: [
    { label: 'N°', type: 'number' },
    { label: 'Date', type: 'date' },
    ...texts('Type', 'Catégorie', 'Description'),
    ...amounts('Recette', 'Dépense', 'Autre mouvement'),
    ...texts('Compte', 'Moyen de paiement', 'Tiers', 'Référence', 'Justificatif'),
  ],
  rows: carriedRows(report).concat(
    report.entries.flatMap((entry) =>
      movementsOf(entry).map(([accountId, cents]) => [
        entry.number,
        entry.date,
        ENTRY_KINDS[entry.kind],
        entry.categoryId && report.heading(entry.categoryId).name,
        entry.description,
        ...['income', 'expense', null].map((side) => (side === sideOf(entry.kind) ? cents : null)),
        accountId && report.heading(accountId).name,
        entry.means && MEANS_LABELS[entry.means],
        entry.party?.name,
        referenceOf(entry),
        pieceOf(entry) ? 'Oui' : 'Non',
      ]),
    ),
  ),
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
