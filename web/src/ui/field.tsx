import { useId, type ReactNode } from 'react'
import { useController, useFormContext } from 'react-hook-form'
import { PeriodLink } from './states'

export interface FieldProps {
  /** Its path in the enclosing `Form`. */
  name: string
  label: string
  hint?: string
}

export interface Bound<Value> {
  value: Value
  set: (value: Value) => void
  /** To spread on the control. */
  control: {
    id: string
    name: string
    ref: (element: unknown) => void
    'aria-invalid': boolean
    'aria-describedby': string
  }
  /** The hint and the error, to place under the control. */
  notes: ReactNode
}

/** Ties a control to the enclosing form. */
export function useField<Value>({ name, hint }: Pick<FieldProps, 'name' | 'hint'>): Bound<Value> {
  const id = useId()
  const { clearErrors } = useFormContext()
  const { field, fieldState } = useController({ name })
  const error = fieldState.error?.message
  return {
    value: field.value,
    set: (value) => {
      clearErrors(name)
      field.onChange(value)
    },
    control: { id, name, ref: field.ref, 'aria-invalid': Boolean(error), 'aria-describedby': `${id}-notes` },
    notes: (
      <div id={`${id}-notes`} hidden={!error && !hint}>
        {hint && !error && <p className="muted small">{hint}</p>}
        {error && (
          <p className="field-error" role="alert">
            {error}
          </p>
        )}
        {fieldState.error?.type === 'no_period' && <PeriodLink />}
      </div>
    ),
  }
}

export function Labelled({
  label,
  id,
  notes,
  children,
}: {
  label: string
  id: string
  notes?: ReactNode
  children: ReactNode
}): ReactNode {
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children}
      {notes}
    </div>
  )
}
