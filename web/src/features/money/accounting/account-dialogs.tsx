import type { ReactNode } from 'react'
import * as z from 'zod'
import { accountInput, type Books, type MoneyAccount } from '#shared/money/accounting/accounting'
import { ACCOUNT_KINDS } from '#shared/money/accounting/accounting-rules'
import { balanceCents, typedEuros } from '#shared/money/money-fields'
import { formatDate } from '#shared/platform/format'
import { formatAmount } from '#shared/platform/money'
import { useWrite } from '../../../lib/queries'
import { toOptions } from '../../../ui/control'
import { Dialog } from '../../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../../ui/form'
import { CheckboxField, SelectField, TextField } from '../../../ui/inputs'
import { MoneyField } from '../../../ui/money/money-field'
import { RecordDialog, SAVE_FAILURE } from '../../../ui/record-dialog'
import { Banner, toast } from '../../../ui/states'

export function AccountDialog({ account, onClose }: { account?: MoneyAccount; onClose: () => void }): ReactNode {
  return (
    <RecordDialog
      title={account ? 'Modifier le compte' : 'Nouveau compte'}
      form={useSchemaForm(accountInput, account ?? { name: '', kind: 'bank', archived: false })}
      record={account}
      create={useWrite('POST /api/accounting/accounts')}
      replace={useWrite('PUT /api/accounting/accounts/{id}')}
      saved="Compte enregistré"
      onClose={onClose}
    >
      <TextField name="name" label="Nom" placeholder="Livret A" />
      {account ? (
        <CheckboxField name="archived" label="Masquer ce compte dans les listes de choix" />
      ) : (
        <SelectField name="kind" label="Type" options={toOptions(ACCOUNT_KINDS)} />
      )}
    </RecordDialog>
  )
}

const openingDraft = z.object({ amountCents: typedEuros(balanceCents) })

interface OpeningProps {
  books: Books
  account: MoneyAccount
  cents: number
  onClose: () => void
}

export function OpeningDialog({ books: { period, periods }, account, cents, onClose }: OpeningProps): ReactNode {
  const save = useWrite('PUT /api/accounting/periods/{id}/opening-balances/{accountId}')
  const form = useSchemaForm(openingDraft, { amountCents: cents === 0 ? '' : formatAmount(cents) })

  async function submit(body: z.output<typeof openingDraft>): Promise<void> {
    await save({ params: { id: period.id, accountId: account.id }, body })
    toast('Solde de départ enregistré')
    onClose()
  }

  return (
    <Dialog title={`Solde de départ : ${account.name}`} onClose={onClose}>
      <Form
        form={form}
        onSubmit={submit}
        failure={SAVE_FAILURE}
        actions={<DialogActions onCancel={onClose}>Enregistrer</DialogActions>}
      >
        {periods.some(({ endDate }) => endDate < period.startDate) && (
          <Banner kind="warning">
            Ce solde est déjà reporté de la période précédente. Ne le changez que pour un compte qui n'y figurait pas.
          </Banner>
        )}
        <MoneyField
          name="amountCents"
          label="Solde"
          hint={`Ce que ce compte contenait le ${formatDate(period.startDate)} au matin.`}
        />
      </Form>
    </Dialog>
  )
}
