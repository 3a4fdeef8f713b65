import { Input } from '@aws-amplify/ui-react'
import type { ReactNode } from 'react'

export function SearchBox({
  value,
  placeholder,
  onChange,
  onFocus,
}: {
  value: string
  placeholder: string
  onChange: (search: string) => void
  /** A chance to get ready before the first key. */
  onFocus?: () => void
}): ReactNode {
  return (
    <Input
      type="search"
      aria-label={placeholder}
      placeholder={placeholder}
      value={value}
      onFocus={onFocus}
      onChange={({ target }) => onChange(target.value)}
    />
  )
}
