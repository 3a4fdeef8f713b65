import type { ReactNode } from 'react'
import type { InvoiceSummary } from '#shared/money/invoices/invoices'
import { formatEuros } from '#shared/platform/money'

export interface InvoiceProps {
  invoice: InvoiceSummary
  onClose: () => void
}

/** Tells one row's controls from another's. */
export const nameOf = ({ number, clientName }: InvoiceSummary): string =>
  number ? `la facture ${number}` : `le brouillon pour ${clientName}`

/** Reminds a dialog's reader which invoice it is about. */
export function Recap({ invoice }: Pick<InvoiceProps, 'invoice'>): ReactNode {
  return (
    <p className="invoice-recap">
      <strong>{invoice.clientName}</strong>
      {invoice.number ? `Facture n° ${invoice.number}` : 'Brouillon'} · {formatEuros(invoice.totalCents)}
    </p>
  )
}
