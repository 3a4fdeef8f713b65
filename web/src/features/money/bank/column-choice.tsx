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
    more: z.array(z.string()),
    isSplit: z.boolean(),
    amount: z.string(),
    debit: z.string(),
    credit: z.string(),
    currency: z.string(),
    balance: z.string(),
    direction: z.string(),
    fee: z.string(),
    state: z.string(),
  })
  .transform(({ isSplit, more, ...typed }, context): Columns => {
    const optional = (name: keyof typeof typed): number | undefined => (typed[name] ? Number(typed[name]) : undefined)
    const required = (name: keyof typeof typed): number => {
      if (!typed[name]) context.addIssue({ code: 'custom', path: [name], message: 'Choisissez une colonne' })
      return Number(typed[name])
    }
    return {
      date: required('date'),
      label: [required('label'), ...more.filter(Boolean).map(Number)],
      ...(isSplit
        ? { debit: required('debit'), credit: required('credit') }
        : { amount: required('amount'), direction: optional('direction') }),
      currency: optional('currency'),
      balance: optional('balance'),
      fee: optional('fee'),
      state: optional('state'),
    }
  })

const FOUND = 'À détecter'

interface ColumnChoiceProps {
  table: NonNullable<StatementPreview['table']>
  onChoose: (columns: Columns) => Promise<void>
}

export function ColumnChoice({ table: { headings, columns }, onChoose }: ColumnChoiceProps): ReactNode {
  const text = (index?: number): string => String(index ?? '')
  const more = Array.from({ length: Math.max(2, (columns?.label.length ?? 0) - 1) }, (_, n) =>
    text(columns?.label[n + 1]),
  )
  const form = useSchemaForm(choices, {
    date: text(columns?.date),
    label: text(columns?.label[0]),
    more,
    isSplit: columns?.debit !== undefined,
    amount: text(columns?.amount),
    debit: text(columns?.debit),
    credit: text(columns?.credit),
    currency: text(columns?.currency),
    balance: text(columns?.balance),
    direction: text(columns?.direction),
    fee: text(columns?.fee),
    state: text(columns?.state),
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
        {more.map((_, n) => column(`more.${n}`, `Suite du libellé ${n + 1} (facultatif)`, 'Aucune'))}
        {!isSplit && column('direction', 'Sens, débit ou crédit (facultatif)', FOUND)}
        {column('balance', 'Solde (facultatif)', FOUND)}
        {column('fee', 'Frais (facultatif)', FOUND)}
        {column('state', 'État (facultatif)', FOUND)}
        {column('currency', 'Devise (facultatif)', FOUND)}
      </div>
      <p className="muted small">Ce choix est retenu à l'import, pour les prochains fichiers de cette forme.</p>
    </Form>
  )
}
