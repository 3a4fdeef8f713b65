import { Input } from '@aws-amplify/ui-react'
import type { ReactNode } from 'react'
import { useTyped } from '../lib/url-state'

/** For a search kept in the URL. */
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
  const [typed, setTyped] = useTyped(value)
  return (
    <Input
      type="search"
      aria-label={placeholder}
      placeholder={placeholder}
      value={typed}
      onFocus={onFocus}
      onChange={({ target }) => {
        setTyped(target.value)
        onChange(target.value)
      }}
    />
  )
}
