import { Input } from '@aws-amplify/ui-react'
import { Eye, EyeOff } from 'lucide-react'
import { useState, type ComponentProps, type ReactNode } from 'react'
import { IconButton } from './button'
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
      <Input
        {...native}
        {...control}
        hasError={control['aria-invalid']}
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
      <Input
        {...control}
        type="number"
        inputMode="numeric"
        min={min}
        hasError={control['aria-invalid']}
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
        <Input
          {...control}
          type={shown ? 'text' : 'password'}
          autoComplete={autoComplete}
          autoCapitalize="none"
          hasError={control['aria-invalid']}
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
      <textarea
        {...control}
        className={control['aria-invalid'] ? 'amplify-textarea amplify-textarea--error' : 'amplify-textarea'}
        rows={rows}
        placeholder={placeholder}
        value={value ?? ''}
        onChange={({ target }) => set(target.value)}
      />
    </Labelled>
  )
}
