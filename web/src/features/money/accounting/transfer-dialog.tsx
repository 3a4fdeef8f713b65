import type { ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import { Link } from 'react-router-dom'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { useWrite } from '../../../lib/queries'
import { useSchemaForm } from '../../../ui/form'
import { SelectField, TextField } from '../../../ui/inputs'
import { RecordDialog } from '../../../ui/record-dialog'
import { Banner } from '../../../ui/states'
import { accountChoices, savedIn, toDraft, transferDraft, withUpload, type EditorProps } from './drafts'
import { AmountAndDate, ReceiptFields } from './entry-fields'

export function TransferDialog({ books, entry, onClose }: EditorProps): ReactNode {
  const create = useWrite('POST /api/accounting/internal-transfers')
  const replace = useWrite('PUT /api/accounting/internal-transfers/{id}')
  const { accountId = 'cash', toAccountId = 'bank', description = 'Dépôt en banque' } = entry ?? {}
  const form = useSchemaForm(transferDraft, { ...toDraft(books, entry), accountId, toAccountId, description })

  const accounts = accountChoices(books, accountId, toAccountId)
  const originId = useWatch({ control: form.control, name: 'accountId' })
  const movesCheques = books.accounts.some(({ id, kind }) => id === originId && kind === 'cheques')
  return (
    <RecordDialog
      title={entry ? 'Modifier le virement interne' : 'Virement interne'}
      form={form}
      record={entry}
      create={async ({ body }) => create({ body: await withUpload(body) })}
      replace={async ({ params, body }) => replace({ params, body: await withUpload(body) })}
      saved={({ date }) => savedIn(books, 'Virement enregistré', date)}
      onClose={onClose}
    >
      <p className="muted">L'argent passe d'un compte du club à un autre : ce n'est ni une recette, ni une dépense.</p>
      <div className="pair">
        <SelectField name="accountId" label="Depuis" options={accounts} />
        <SelectField name="toAccountId" label="Vers" options={accounts} />
      </div>
      {movesCheques && (
        <Banner kind="warning">
          <p>
            Pour déposer des chèques, <Link to={ADMIN_PATHS.cheques}>créez plutôt un bordereau</Link> : ce virement les
            laisserait parmi ceux à remettre.
          </p>
        </Banner>
      )}
      <TextField name="description" label="Description" />
      <AmountAndDate books={books} />
      <ReceiptFields entry={entry} />
    </RecordDialog>
  )
}
