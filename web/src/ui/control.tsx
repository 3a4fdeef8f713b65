import { Input } from '@aws-amplify/ui-react'
import { useId, type ComponentProps, type ReactNode } from 'react'

type Tag = 'input' | 'select' | 'textarea'

/** A bare form control in the kit's look, which shows an error when it is `aria-invalid`. */
export function Control<As extends Tag = 'input'>(props: ComponentProps<As> & { as?: As }): ReactNode {
  const { disabled, ...rest } = props as ComponentProps<'input'>
  return (
    <Input
      type={props.as && (null as never)}
      {...(rest as object)}
      className="input"
      isDisabled={disabled}
      hasError={!!rest['aria-invalid']}
    />
  )
}

interface CheckboxProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  onChange: (checked: boolean) => void
  /** Its label. */
  children: ReactNode
}

/** On its own, or for one value of a list. A form's yes or no is a `CheckboxField`. */
export function Checkbox({ onChange, children, ...input }: CheckboxProps): ReactNode {
  return (
    <label className="choice">
      <input {...input} type="checkbox" onChange={({ target }) => onChange(target.checked)} />
      {children}
    </label>
  )
}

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
    <Control
      type="search"
      aria-label={placeholder}
      placeholder={placeholder}
      value={value}
      onFocus={onFocus}
      onChange={({ target }) => onChange(target.value)}
    />
  )
}

export interface Option {
  value: string
  label: string
}

export const toOptions = (labels: Record<string, string>): Option[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }))

export const namedOptions = (all: { id: string; name: string }[]): Option[] =>
  all.map(({ id, name }) => ({ value: id, label: name }))

interface RadiosProps {
  legend: string
  options: Option[]
  value: string | undefined
  onChange: (value: string) => void
}

/** A question outside a form. A form's is a `RadioField`. */
export function Radios({ legend, options, value, onChange }: RadiosProps): ReactNode {
  const name = useId()
  return (
    <fieldset className="field">
      <legend>{legend}</legend>
      {options.map((option) => (
        <label key={option.value} className="choice">
          <input type="radio" name={name} checked={value === option.value} onChange={() => onChange(option.value)} />
          {option.label}
        </label>
      ))}
    </fieldset>
  )
}

interface SelectProps extends Omit<ComponentProps<'select'>, 'onChange'> {
  options: Option[]
  /** The label of the empty choice; without one there is none. */
  placeholder?: string
  onChange: (value: string) => void
}

/** The browser's own list, which a phone shows best. Outside a form, give it an `aria-label`. */
export function Select({ options, placeholder, onChange, ...rest }: SelectProps): ReactNode {
  return (
    <Control as="select" {...rest} onChange={({ target }) => onChange(target.value)}>
      {placeholder && <option value="">{placeholder}</option>}
      {options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </Control>
  )
}
