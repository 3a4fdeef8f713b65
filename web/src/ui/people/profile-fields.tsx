import { useState, type ReactNode } from 'react'
import { GENDER_LABELS } from '#shared/people/genders'
import { MONTHS } from '#shared/platform/format'
import { useNow } from '../../lib/store'
import { Select, toOptions, type Option } from '../control'
import { useField } from '../field'
import { SelectField, TextField } from '../inputs'
import './profile-fields.css'

const twoDigits = (index: number): string => String(index + 1).padStart(2, '0')
const DAYS = Array.from({ length: 31 }, (_, index): Option => ({ value: twoDigits(index), label: String(index + 1) }))
const MONTH_OPTIONS = MONTHS.map((label, index): Option => ({ value: twoDigits(index), label }))

/** Three lists, since a date picker is slow to wind back forty years. The form holds '' until all three are chosen. */
export function BirthDateField({ name = 'birthDate' }: { name?: string }): ReactNode {
  const { value, set, control, notes } = useField<string | null>({ name })
  const [partial, setPartial] = useState(['', '', ''])
  const parts = value ? value.split('-') : partial
  const thisYear = Number(useNow().slice(0, 4))
  const years = Array.from({ length: 100 }, (_, age): Option => ({
    value: String(thisYear - age),
    label: String(thisYear - age),
  }))

  const part = (index: number, label: string, options: Option[]): ReactNode => (
    <Select
      aria-label={label}
      aria-invalid={control['aria-invalid']}
      ref={index === 2 ? control.ref : undefined}
      placeholder={label}
      options={options}
      value={parts[index]}
      onChange={(chosen) => {
        const next = parts.with(index, chosen)
        setPartial(next)
        set(next.every(Boolean) ? next.join('-') : '')
      }}
    />
  )
  return (
    <fieldset className="field" aria-describedby={control['aria-describedby']}>
      <legend>Date de naissance</legend>
      <div className="birth-date">
        {part(2, 'Jour', DAYS)}
        {part(1, 'Mois', MONTH_OPTIONS)}
        {part(0, 'Année', years)}
      </div>
      {notes}
    </fieldset>
  )
}

export function NameFields(): ReactNode {
  return (
    <div className="pair">
      <TextField name="firstName" label="Prénom" autoComplete="given-name" />
      <TextField name="lastName" label="Nom" autoComplete="family-name" />
    </div>
  )
}

/** The rest of a profile, after the names. */
export function PersonalFields(): ReactNode {
  return (
    <>
      <BirthDateField />
      <div className="pair">
        <SelectField name="gender" label="Genre" placeholder="Choisir" options={toOptions(GENDER_LABELS)} />
        <TextField name="phone" label="Téléphone" type="tel" autoComplete="tel" />
      </div>
      <TextField name="address" label="Adresse" autoComplete="street-address" />
      <div className="pair">
        <TextField name="postalCode" label="Code postal" autoComplete="postal-code" />
        <TextField name="city" label="Ville" autoComplete="address-level2" />
      </div>
      <TextField name="country" label="Pays" hint="À remplir hors de France." autoComplete="country-name" />
    </>
  )
}
