import { Plus, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { useFieldArray } from 'react-hook-form'
import { WEEKDAYS } from '#shared/platform/format'
import { Button, IconButton } from '../../../../ui/button'
import { Select } from '../../../../ui/control'
import { Labelled, useField, type FieldProps } from '../../../../ui/field'
import { TextField } from '../../../../ui/inputs'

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

interface WeeklyRowsProps {
  name: string
  /** What a row is called, and the label of the button that adds one. */
  noun: { one: string; toAdd: string }
  max: number
  /** What a new row holds beyond its day and hours. */
  blank?: () => object
  /** A row's other fields, given its path. */
  children?: (row: string) => ReactNode
}

/** A list of things that happen every week, each with its day and hours. */
export function WeeklyRows({ name, noun, max, blank, children }: WeeklyRowsProps): ReactNode {
  const { fields, append, remove } = useFieldArray({ name, keyName: 'key' })
  return (
    <div className="stack tight">
      {fields.map(({ key }, index) => {
        const [row, label] = [`${name}.${index}`, `${noun.one} ${index + 1}`]
        return (
          <div key={key} className="weekly-row" role="group" aria-label={label}>
            <div className="weekly-when">
              <RankField name={`${row}.weekday`} label="Jour" labels={WEEKDAYS} first={1} />
              <TextField name={`${row}.from`} label="Début" type="time" />
              <TextField name={`${row}.to`} label="Fin" type="time" />
              <IconButton icon={Trash2} label={`Retirer : ${label}`} onClick={() => remove(index)} />
            </div>
            {children && <div className="weekly-what">{children(row)}</div>}
          </div>
        )
      })}
      <div>
        <Button
          icon={Plus}
          disabled={fields.length >= max}
          onClick={() => append({ weekday: 1, from: '20:00', to: '22:00', ...blank?.() })}
        >
          {noun.toAdd}
        </Button>
      </div>
    </div>
  )
}
