import { Plus, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { useFieldArray, useFormContext, useWatch } from 'react-hook-form'
import { INVOICE_LIMITS } from '#shared/money/invoices/invoices'
import { formatEuros, sum } from '#shared/platform/money'
import { Button, IconButton } from '../../../ui/button'
import { TextField } from '../../../ui/inputs'
import { MoneyField } from '../../../ui/money/money-field'
import { BLANK_ITEM, DISCOUNT, typedLineCents, type InvoiceDraft } from './invoice-draft'

export function InvoiceItems(): ReactNode {
  const { control } = useFormContext<InvoiceDraft>()
  const { fields, append, remove } = useFieldArray({ control, name: 'items' })
  const amounts = useWatch({ control, name: 'items' }).map(typedLineCents)
  const isFull = fields.length >= INVOICE_LIMITS.items

  return (
    <section className="stack tight">
      <h3>Lignes</h3>
      {fields.map(({ id }, index) => (
        <div key={id} className="invoice-item" role="group" aria-label={`Ligne ${index + 1}`}>
          <TextField name={`items.${index}.description`} label="Description" autoComplete="off" />
          <TextField name={`items.${index}.quantity`} label="Quantité" inputMode="decimal" autoComplete="off" />
          <MoneyField name={`items.${index}.unitPriceCents`} label="Prix unitaire" />
          <div className="invoice-item-end">
            <strong>{formatEuros(amounts[index] ?? 0)}</strong>
            <IconButton
              icon={Trash2}
              label="Retirer cette ligne"
              disabled={fields.length === 1}
              onClick={() => remove(index)}
            />
          </div>
        </div>
      ))}
      <div className="row spread">
        <div className="row">
          <Button icon={Plus} disabled={isFull} onClick={() => append(BLANK_ITEM)}>
            Ajouter une ligne
          </Button>
          <Button kind="quiet" disabled={isFull} onClick={() => append(DISCOUNT)}>
            Ajouter une remise
          </Button>
        </div>
        <p className="invoice-total" aria-live="polite">
          Total : {formatEuros(sum(amounts))}
        </p>
      </div>
    </section>
  )
}
