import type { ComponentProps, ReactNode } from 'react'

export interface Option {
  value: string
  label: string
}

export const toOptions = (labels: Record<string, string>): Option[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }))

export const namedOptions = (all: { id: string; name: string }[]): Option[] =>
  all.map(({ id, name }) => ({ value: id, label: name }))

interface SelectProps extends Omit<ComponentProps<'select'>, 'onChange'> {
  options: Option[]
  /** The label of the empty choice; without one there is none. */
  placeholder?: string
  onChange: (value: string) => void
}

/** The browser's own list, which a phone shows best. Outside a form, give it an `aria-label`. */
export function Select({ options, placeholder, onChange, ...rest }: SelectProps): ReactNode {
  return (
    <select
      {...rest}
      className={rest['aria-invalid'] ? 'amplify-input amplify-input--error' : 'amplify-input'}
      onChange={({ target }) => onChange(target.value)}
    >
      {placeholder && <option value="">{placeholder}</option>}
      {options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  )
}
