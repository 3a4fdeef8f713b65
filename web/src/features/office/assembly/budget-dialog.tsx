import { CopyPlus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import * as z from 'zod'
import type { CategoryType } from '#shared/money/accounting/accounting-rules'
import { entryCents, typedEuros } from '#shared/money/money-fields'
import type { Assembly } from '#shared/office/assembly/assembly'
import { resultOf, SIDES, totalOf } from '#shared/office/assembly/budget'
import { formatAmount, formatEuros, typedCents } from '#shared/platform/money'
import { useWrite } from '../../../lib/queries'
import { Button } from '../../../ui/button'
import { Dialog } from '../../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../../ui/form'
import { MoneyField } from '../../../ui/money/money-field'
import { toast } from '../../../ui/states'

const blankAsZero = z.string().transform((typed) => typed.trim() || '0')
const schema = z.object({
  lines: z.array(z.object({ categoryId: z.string(), amountCents: blankAsZero.pipe(typedEuros(entryCents)) })),
})

const toTyped = (cents: number): string => (cents > 0 ? formatAmount(cents) : '')

export function BudgetDialog({ assembly, onClose }: { assembly: Assembly; onClose: () => void }): ReactNode {
  const [{ period, previous, lines, version }] = useState(assembly)
  const save = useWrite('PUT /api/accounting/periods/{id}/budget')
  const form = useSchemaForm(schema, {
    lines: lines.map(({ id, budgetCents }) => ({ categoryId: id, amountCents: toTyped(budgetCents) })),
  })
  const typed = form.watch('lines')
  const planned = lines.map((line, index) => ({ ...line, budgetCents: typedCents(typed[index]?.amountCents ?? '') }))

  function fillBlanks(): void {
    for (const [index, { previousCents }] of lines.entries())
      if (!typed[index]?.amountCents.trim()) form.setValue(`lines.${index}.amountCents`, toTyped(previousCents))
  }

  const side = (type: CategoryType): ReactNode => (
    <div className="stack tight budget-fields">
      <h3>
        {SIDES[type]} : {formatEuros(totalOf(planned, type).budgetCents)}
      </h3>
      {lines.map(
        (line, index) =>
          line.type === type && (
            <MoneyField
              key={line.id}
              name={`lines.${index}.amountCents`}
              label={line.name}
              hint={line.previousCents ? `${previous?.name} : ${formatEuros(line.previousCents)}` : undefined}
            />
          ),
      )}
    </div>
  )

  return (
    <Dialog wide title={`Budget : ${period.name}`} onClose={onClose}>
      <Form
        form={form}
        failure="Une erreur est survenue lors de l'enregistrement du budget"
        actions={<DialogActions onCancel={onClose}>Enregistrer</DialogActions>}
        onSubmit={async (values, { overwrite }) => {
          await save({
            params: { id: period.id },
            body: { ...values, version: overwrite ? assembly.version : version },
          })
          toast('Budget enregistré')
          onClose()
        }}
      >
        {lines.some(({ previousCents }) => previousCents > 0) && (
          <div className="row">
            <Button icon={CopyPlus} onClick={fillBlanks}>
              Compléter avec le réalisé précédent
            </Button>
          </div>
        )}
        <div className="budget-sides">
          {side('income')}
          {side('expense')}
        </div>
        <p className="budget-line" role="status">
          Résultat prévu <strong>{formatEuros(resultOf(planned).budgetCents)}</strong>
        </p>
      </Form>
    </Dialog>
  )
}
