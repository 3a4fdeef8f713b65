import type { ReactNode } from 'react'
import { formatDate } from '#shared/format'
import { formatEuros } from '#shared/money'

export function Amount({ cents }: { cents: number }): ReactNode {
  return (
    <span className="bank-amount" data-tone={cents > 0 ? 'green' : undefined}>
      {cents > 0 && '+'}
      {formatEuros(cents)}
    </span>
  )
}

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
      <Amount cents={amountCents} />
    </span>
  )
}
