import type { ReactNode } from 'react'
import { formatDate } from '#shared/platform/format'
import { SignedAmount } from '../../../ui/money/amounts'

interface MovementProps {
  date: string
  label: string
  amountCents: number
  note?: string
}

/** A bank line, or what it could stand for. */
export function Movement({ date, label, amountCents, note }: MovementProps): ReactNode {
  return (
    <span className="bank-movement">
      <span>
        {label || 'Sans libellé'}{' '}
        <span className="muted small">{[formatDate(date), note].filter(Boolean).join(' · ')}</span>
      </span>
      <SignedAmount cents={amountCents} />
    </span>
  )
}
