import type { ReactNode } from 'react'
import { Control } from '../../../ui/control'

interface Props {
  label: string
  value: string
  onChange: (value: string) => void
  takesFocus?: boolean
}

/** A search inside a form, where Enter would record the enrolment without the person being looked for. */
export function MemberFilter({ label, value, onChange, takesFocus }: Props): ReactNode {
  return (
    <Control
      type="search"
      autoFocus={takesFocus}
      aria-label={label}
      placeholder={label}
      value={value}
      onChange={({ target }) => onChange(target.value)}
      onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
    />
  )
}
