import { Link } from 'react-router-dom'
import { NEXT_STATUSES } from '#shared/money/invoices/invoice-rules'
import { INVOICE_STATUSES, type InvoiceStatus, type InvoiceSummary } from '#shared/money/invoices/invoices'
import { formatDate } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { duePath } from '#shared/platform/paths'
import { Select, toOptions } from '../../../ui/control'
import type { Column, Filter } from '../../../ui/data-list/data-list'
import { Badge, type Tone } from '../../../ui/states'
import { nameOf } from './invoice-summary'

const LABELS: Record<InvoiceStatus, string> = {
  draft: 'Brouillon',
  sent: 'Émise',
  paid: 'Payée',
  cancelled: 'Annulée',
}

function labelOf(invoice: InvoiceSummary, status: InvoiceStatus): string {
  if (status === 'sent' && invoice.mailedAt) return 'Envoyée'
  const isWrittenOff = invoice.status === 'paid' && invoice.paidCents < invoice.totalCents
  return status === 'paid' && isWrittenOff ? 'Soldée' : LABELS[status]
}

const TONES: Record<InvoiceStatus, Tone> = { draft: 'neutral', sent: 'blue', paid: 'green', cancelled: 'red' }

export const columnsOf = (onStatus: (invoice: InvoiceSummary, to: InvoiceStatus) => void): Column<InvoiceSummary>[] => [
  {
    key: 'client',
    label: 'Client',
    value: (invoice) => invoice.clientName,
    render: ({ clientName, categoryName, number, creditNote }) => (
      <>
        {clientName}
        <p className="muted small">{[number && `N° ${number}`, categoryName].filter(Boolean).join(' · ')}</p>
        {creditNote && <p className="muted small">Avoir n° {creditNote.number}</p>}
      </>
    ),
  },
  { key: 'category', label: 'Catégorie', only: 'export', value: (invoice) => invoice.categoryName },
  { key: 'number', label: 'Numéro', only: 'export', value: (invoice) => invoice.number },
  { key: 'creditNote', label: 'Avoir', only: 'export', value: (invoice) => invoice.creditNote?.number },
  { key: 'date', label: 'Date', type: 'date', value: (invoice) => invoice.date },
  {
    key: 'dueDate',
    label: 'Échéance',
    type: 'date',
    value: (invoice) => invoice.dueDate,
    render: ({ dueDate, isOverdue }) => (
      <>
        <p>{formatDate(dueDate)}</p>
        {isOverdue && <Badge tone="red">En retard</Badge>}
      </>
    ),
  },
  {
    key: 'total',
    label: 'Total',
    type: 'money',
    value: (invoice) => invoice.totalCents,
    render: ({ id, status, totalCents, paidCents, dueCents }) => (
      <>
        {formatEuros(totalCents)}
        {(paidCents !== 0 || status === 'paid' || (status === 'cancelled' && dueCents !== 0)) && (
          <p className="small">
            <Link to={duePath(id)}>{dueCents > 0 ? `Reste ${formatEuros(dueCents)}` : 'Paiements'}</Link>
          </p>
        )}
      </>
    ),
  },

  {
    key: 'status',
    label: 'Statut',
    value: (invoice) => labelOf(invoice, invoice.status),
    render: (invoice) => (
      <div className="invoice-status" data-tone={TONES[invoice.status]}>
        <Select
          aria-label={`Statut : ${nameOf(invoice)}`}
          value={invoice.status}
          disabled={invoice.status === 'cancelled'}
          options={INVOICE_STATUSES.filter(
            (status) => status === invoice.status || NEXT_STATUSES[invoice.status].includes(status),
          ).map((value) => ({ value, label: labelOf(invoice, value) }))}
          onChange={(status) => onStatus(invoice, status as InvoiceStatus)}
        />
      </div>
    ),
  },
  { key: 'paidOn', label: 'Payée le', type: 'date', only: 'export', value: (invoice) => invoice.payment?.paidOn },
]

export function filtersOf(invoices: InvoiceSummary[]): Filter<InvoiceSummary>[] {
  const categories = Object.fromEntries(invoices.map(({ categoryId, categoryName }) => [categoryId, categoryName]))
  return [
    {
      key: 'status',
      label: 'Statut',
      all: 'Tous les statuts',
      options: toOptions({ ...LABELS, sent: 'Émise ou envoyée', paid: 'Payée ou soldée', overdue: 'En retard' }),
      test: (invoice, status) => (status === 'overdue' ? invoice.isOverdue : invoice.status === status),
    },
    {
      key: 'category',
      label: 'Catégorie',
      all: 'Toute catégorie',
      options: toOptions(categories).toSorted((a, b) => a.label.localeCompare(b.label, 'fr')),
      test: (invoice, id) => invoice.categoryId === id,
    },
  ]
}
