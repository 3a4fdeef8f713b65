import { useId, type ReactNode } from 'react'
import { Select, type Option } from '../../../ui/control'
import { Labelled } from '../../../ui/field'

interface ChoiceProps {
  label: string
  hint?: string
  options: Option[]
  value: string
  onChange: (value: string) => void
}

export function Choice({ label, hint, ...select }: ChoiceProps): ReactNode {
  const id = useId()
  const notes = hint && (
    <p id={`${id}-hint`} className="muted small lines">
      {hint}
    </p>
  )
  return (
    <Labelled label={label} id={id} notes={notes}>
      <Select id={id} aria-describedby={hint && `${id}-hint`} {...select} />
    </Labelled>
  )
}
