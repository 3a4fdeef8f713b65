import type { ReactNode } from 'react'
import { formatEuros } from '#shared/platform/money'
import './amounts.css'

/** Money in or out: a gain is green, and bears its sign. */
export function SignedAmount({ cents }: { cents: number }): ReactNode {
  return (
    <span className="signed-amount" data-tone={cents > 0 ? 'green' : undefined}>
      {cents > 0 && '+'}
      {formatEuros(cents)}
    </span>
  )
}

/** Labels with their amounts. The last is what they come to. */
export function Amounts({ rows }: { rows: [label: string, cents: number][] }): ReactNode {
  return (
    <dl className="amounts">
      {rows.map(([label, cents]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{formatEuros(cents)}</dd>
        </div>
      ))}
    </dl>
  )
}

interface Balance {
  paidCents: number
  dueCents: number
  payments: { amountCents: number; status: string }[]
}

const paidLabel = (payments: Balance['payments']): string =>
  payments.some(({ amountCents, status }) => amountCents < 0 && status === 'received')
    ? 'Payé, remboursements déduits'
    : 'Payé'

/** The last rows of what is owed. More may have been refunded than came, if a cheque then bounced. */
export const balanceRows = ({ paidCents, dueCents, payments }: Balance): [string, number][] => [
  paidCents < 0 ? ['Remboursé sur un chèque impayé', -paidCents] : [paidLabel(payments), paidCents],
  dueCents < 0 ? ['À rembourser', -dueCents] : ['Reste dû', dueCents],
]
