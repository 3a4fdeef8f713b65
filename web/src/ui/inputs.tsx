import { Eye, EyeOff } from 'lucide-react'
import { useState, type ComponentProps, type ReactNode } from 'react'
import { IconButton } from './button'
import { Checkbox, Control, Select, type Option } from './control'
import { Labelled, useField, type FieldProps } from './field'

type Native = Pick<ComponentProps<'input'>, 'type' | 'autoComplete' | 'inputMode' | 'placeholder' | 'min' | 'max'>

export function TextField({
  label,
  name,
  hint,
  onEdit,
  ...native
}: FieldProps & Native & { onEdit?: (value: string) => void }): ReactNode {
  const { value, set, control, notes } = useField<string | null>({ name, hint })
  return (
    <Labelled label={label} id={control.id} notes={notes}>
      <Control
        {...native}
        {...control}
        value={value ?? ''}
        onChange={({ target }) => {
          set(target.value)
          onEdit?.(target.value)
        }}
      />
    </Labelled>
  )
}

/** Holds a number, or '' while empty. */
export function NumberField({ label, min, ...field }: FieldProps & { min?: number }): ReactNode {
  const { value, set, control, notes } = useField<number | ''>(field)
  return (
    <Labelled label={label} id={control.id} notes={notes}>
      <Control
        {...control}
        type="number"
        inputMode="numeric"
        min={min}
        value={value}
        onChange={({ target }) => set(target.value === '' ? '' : Number(target.value))}
      />
    </Labelled>
  )
}

export function PasswordField({
  label,
  autoComplete,
  ...field
}: FieldProps & { autoComplete: 'current-password' | 'new-password' }): ReactNode {
  const { value, set, control, notes } = useField<string>(field)
  const [shown, setShown] = useState(false)
  return (
    <Labelled label={label} id={control.id} notes={notes}>
      <div className="field-control">
        <Control
          {...control}
          type={shown ? 'text' : 'password'}
          autoComplete={autoComplete}
          autoCapitalize="none"
          value={value}
          onChange={({ target }) => set(target.value)}
        />
        <IconButton
          icon={shown ? EyeOff : Eye}
          label={shown ? 'Masquer la saisie' : 'Afficher la saisie'}
          onClick={() => setShown(!shown)}
        />
      </div>
    </Labelled>
  )
}

export function TextAreaField({
  label,
  rows = 3,
  placeholder,
  ...field
}: FieldProps & { rows?: number; placeholder?: string }): ReactNode {
  const { value, set, control, notes } = useField<string | null>(field)
  return (
    <Labelled label={label} id={control.id} notes={notes}>
      <Control
        as="textarea"
        {...control}
        rows={rows}
        placeholder={placeholder}
        value={value ?? ''}
        onChange={({ target }) => set(target.value)}
      />
    </Labelled>
  )
}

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

/** Holds the number of the label chosen, counting from `first`. */
export function RankField({
  label,
  labels,
  first,
  ...field
}: FieldProps & { labels: string[]; first: number }): ReactNode {
  const { value, set, control, notes } = useField<number>(field)
  const options = labels.map((text, index) => ({ value: String(first + index), label: text }))
  return (
    <Labelled label={label} id={control.id} notes={notes}>
      <Select {...control} options={options} value={String(value)} onChange={(chosen) => set(Number(chosen))} />
    </Labelled>
  )
}
