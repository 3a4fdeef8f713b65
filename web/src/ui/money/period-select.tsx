import type { ReactNode } from 'react'
import type { Period } from '#shared/money/accounting/accounting'
import { Select } from '../control'

interface PeriodSelectProps {
  periods: Pick<Period, 'id' | 'name' | 'isClosed'>[]
  /** Empty while none is chosen. */
  value: string
  onChange: (id: string) => void
}

/** The accounting period that a screen is about. Alone in a row, a list would take its whole width. */
export function PeriodSelect({ periods, value, onChange }: PeriodSelectProps): ReactNode {
  const options = periods.map(({ id, name, isClosed }) => ({
    value: id,
    label: isClosed ? `${name} (clôturée)` : name,
  }))
  return (
    <div>
      <Select
        aria-label="Période comptable"
        placeholder={value ? undefined : 'Choisir une période'}
        options={options}
        value={value}
        onChange={onChange}
      />
    </div>
  )
}
