import { useState, type ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import { MEANS_LABELS } from '#shared/money/accounting/accounting-rules'
import { lineEntryInput } from '#shared/money/bank/statements'
import { formatDate } from '#shared/platform/format'
import { hasCode } from '../../../lib/errors'
import { useWrite } from '../../../lib/queries'
import { queryClient } from '../../../lib/query-client'
import { Button } from '../../../ui/button'
import { toOptions } from '../../../ui/control'
import { Dialog } from '../../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../../ui/form'
import { SelectField, TextField } from '../../../ui/inputs'
import { CategoryAdvice } from '../../../ui/money/category-advice'
import { CategoryField } from '../../../ui/money/money-choices'
import { Banner, toast } from '../../../ui/states'
import type { LineDialogProps } from './bank'
import { DepositDialog } from './deposit-dialog'
import { Movement } from './movement'

interface TypedEntryProps extends LineDialogProps {
  isOtherMoney: boolean
  onCheques: () => void
}

function TypedEntry({ bank, line, isOtherMoney, onCheques, onClose }: TypedEntryProps): ReactNode {
  const enter = useWrite('POST /api/bank/lines/{id}/entry')
  const { label, categoryId = '', means, leftCents } = line
  const form = useSchemaForm(lineEntryInput, {
    description: label.slice(0, 200),
    categoryId,
    means,
    otherAccountId: '',
  })
  const isTransfer = Boolean(useWatch({ control: form.control, name: 'otherAccountId' }))
  const isCredit = leftCents > 0
  const transfers = bank.accounts
    .filter(({ id, kind }) => id !== bank.accountId && kind !== 'cheques')
    .map(({ id, name }) => ({ value: id, label: `Virement interne ${isCredit ? 'depuis' : 'vers'} ${name}` }))

  return (
    <Dialog title="Saisir l'écriture" onClose={onClose}>
      <Movement {...line} amountCents={leftCents} />
      {line.entryDate !== line.date && (
        <Banner kind="info">
          <p>Sa période est clôturée&nbsp;: l'écriture sera datée du {formatDate(line.entryDate)}.</p>
        </Banner>
      )}
      {isCredit && Boolean(bank.cheques?.length) && (
        <div>
          <Button onClick={onCheques}>Choisir des chèques en attente</Button>
        </div>
      )}
      <Form
        form={form}
        failure="Une erreur est survenue lors de la saisie de l'écriture"
        actions={<DialogActions onCancel={onClose}>Enregistrer</DialogActions>}
        onSubmit={async (typed) => {
          const body = { ...typed, isOtherMoney, ...(isTransfer && { categoryId: null }) }
          await enter({ params: { id: line.id }, body }).catch(async (error: unknown) => {
            // The cheques may have been typed since this screen was read.
            if (hasCode(error, 'cheques_waiting')) await queryClient.invalidateQueries()
            throw error
          })
          toast('Écriture saisie et rapprochée')
          onClose()
        }}
      >
        <SelectField
          name="otherAccountId"
          label="Nature"
          placeholder={isCredit ? 'Recette' : 'Dépense'}
          options={transfers}
        />
        {!isTransfer && (
          <div className="pair">
            <CategoryField type={isCredit ? 'income' : 'expense'} />
            <SelectField name="means" label="Moyen de paiement" options={toOptions(MEANS_LABELS)} />
          </div>
        )}
        {!isTransfer && <CategoryAdvice />}
        <TextField name="description" label="Description" />
      </Form>
    </Dialog>
  )
}

/** Cheques that wait are already income, so a deposit offers them before anything is typed. */
export function EntryDialog(props: LineDialogProps): ReactNode {
  const [view, setView] = useState<'cheques' | 'entry' | 'other'>(props.line.chequeIds ? 'cheques' : 'entry')
  if (view === 'cheques') return <DepositDialog {...props} onOther={() => setView('other')} />
  return <TypedEntry {...props} isOtherMoney={view === 'other'} onCheques={() => setView('cheques')} />
}
