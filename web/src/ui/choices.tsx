import type { ReactNode } from 'react'
import { Checkbox } from './checkbox'
import { Labelled, useField, type FieldProps } from './field'
import { Select, type Option } from './select'

export function SelectField({
  label,
  options,
  placeholder,
  ...field
}: FieldProps & { options: Option[]; placeholder?: string }): ReactNode {
  const { value, set, control, notes } = useField<string | null>(field)
  return (
    <Labelled label={label} id={control.id} notes={notes}>
      <Select {...control} options={options} placeholder={placeholder} value={value ?? ''} onChange={set} />
    </Labelled>
  )
}

export function CheckboxField({ label, ...field }: Omit<FieldProps, 'label'> & { label: ReactNode }): ReactNode {
  const { value, set, control, notes } = useField<boolean>(field)
  return (
    <div>
      <Checkbox {...control} checked={value} onChange={set}>
        <span>{label}</span>
      </Checkbox>
      {notes}
    </div>
  )
}

export function RadioField({ label, options, ...field }: FieldProps & { options: Option[] }): ReactNode {
  const { value, set, control, notes } = useField<string>(field)
  return (
    <fieldset className="field" aria-describedby={control['aria-describedby']}>
      <legend>{label}</legend>
      {options.map((option, index) => (
        <label key={option.value} className="choice">
          <input
            type="radio"
            name={control.id}
            ref={index === 0 ? control.ref : undefined}
            checked={value === option.value}
            onChange={() => set(option.value)}
          />
          {option.label}
        </label>
      ))}
      {notes}
    </fieldset>
  )
}
