import type { ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import * as z from 'zod'
import type { Columns, StatementPreview } from '#shared/money/bank/statements'
import { Form, Submit, useSchemaForm } from '../../../ui/form'
import { CheckboxField, SelectField } from '../../../ui/inputs'

const choices = z
  .object({
    date: z.string(),
    label: z.string(),
    isSplit: z.boolean(),
    amount: z.string(),
    debit: z.string(),
    credit: z.string(),
    currency: z.string(),
    balance: z.string(),
  })
  .transform(({ isSplit, ...typed }, context): Columns => {
    const optional = (name: keyof typeof typed): number | undefined => (typed[name] ? Number(typed[name]) : undefined)
    const required = (name: keyof typeof typed): number => {
      if (!typed[name]) context.addIssue({ code: 'custom', path: [name], message: 'Choisissez une colonne' })
      return Number(typed[name])
    }
    return {
      date: required('date'),
      label: [required('label')],
      ...(isSplit ? { debit: required('debit'), credit: required('credit') } : { amount: required('amount') }),
      currency: optional('currency'),
      balance: optional('balance'),
    }
  })

interface ColumnChoiceProps {
  table: NonNullable<StatementPreview['table']>
  onChoose: (columns: Columns) => Promise<void>
}

export function ColumnChoice({ table: { headings, columns }, onChoose }: ColumnChoiceProps): ReactNode {
  const text = (index?: number): string => String(index ?? '')
  const form = useSchemaForm(choices, {
    date: text(columns?.date),
    label: text(columns?.label[0]),
    isSplit: columns?.debit !== undefined,
    amount: text(columns?.amount),
    debit: text(columns?.debit),
    credit: text(columns?.credit),
    currency: text(columns?.currency),
    balance: text(columns?.balance),
  })
  const isSplit = useWatch({ control: form.control, name: 'isSplit' })
  const options = headings.map((label, index) => ({ value: String(index), label }))
  const column = (name: string, label: string, placeholder = 'Choisir'): ReactNode => (
    <SelectField key={name} name={name} label={label} placeholder={placeholder} options={options} />
  )

  return (
    <Form
      form={form}
      failure="Une erreur est survenue lors de la lecture du relevé"
      actions={<Submit>Lire avec ces colonnes</Submit>}
      onSubmit={onChoose}
    >
      <div className="pair">
        {column('date', 'Date')}
        {column('label', 'Libellé')}
        {isSplit ? [column('debit', 'Débit'), column('credit', 'Crédit')] : column('amount', 'Montant')}
      </div>
      <CheckboxField name="isSplit" label="Le débit et le crédit ont chacun leur colonne" />
      <div className="pair">
        {column('currency', 'Devise (facultatif)', 'Aucune')}
        {column('balance', 'Solde (facultatif)', 'Aucune')}
      </div>
    </Form>
  )
}
