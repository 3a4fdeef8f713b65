import type { ComponentProps, ReactNode } from 'react'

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
