import { useEffect, type ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import { accountFor, CATEGORY_TYPES, MEANS_LABELS } from '#shared/accounting-rules'
import { useWrite } from '../../lib/queries'
import { chequeDraft, ChequeReceived } from '../../ui/cheque-fields'
import { RadioField, SelectField } from '../../ui/choices'
import { useSchemaForm } from '../../ui/form'
import { TextField } from '../../ui/inputs'
import { toOptions } from '../../ui/select'
import { choices, entryDraft, savedIn, toDraft, withUpload, type EditorProps } from './drafts'
import { AmountAndDate, ReceiptFields } from './entry-fields'
import { RecordDialog } from './record-dialog'

export function EntryDialog({ books, entry, onClose }: EditorProps): ReactNode {
  const create = useWrite('POST /api/accounting/entries')
  const replace = useWrite('PUT /api/accounting/entries/{id}')
  const form = useSchemaForm(entryDraft, {
    ...toDraft(books, entry),
    type: entry?.type ?? 'expense',
    categoryId: entry?.categoryId ?? '',
    means: entry?.means ?? 'transfer',
    accountId: entry?.accountId ?? 'bank',
    cheque: chequeDraft(entry?.cheque),
  })
  const type = useWatch({ control: form.control, name: 'type' })

  // The account follows the means unless the treasurer chose another, and a category belongs to one type.
  useEffect(() => {
    let before = { ...form.getValues() }
    return form.subscribe({
      formState: { values: true },
      callback: ({ values }) => {
        const { type: oldType, means: oldMeans = 'transfer', accountId } = before
        before = { ...values }
        if (values.type !== oldType) form.setValue('categoryId', '')
        const [was, is] = [accountFor(oldMeans, oldType), accountFor(values.means ?? 'transfer', values.type)]
        if (was !== is && accountId === was) form.setValue('accountId', is)
      },
    })
  }, [form])

  const categories = books.categories.filter((category) => category.type === type)
  return (
    <RecordDialog
      title={entry ? "Modifier l'écriture" : 'Nouvelle écriture'}
      form={form}
      record={entry}
      create={async ({ body }) => create({ body: await withUpload(body) })}
      replace={async ({ params, body }) => replace({ params, body: await withUpload(body) })}
      saved={({ date }) => savedIn(books, 'Écriture enregistrée', date)}
      onClose={onClose}
    >
      <div className="entry-type">
        <RadioField name="type" label="Type" options={toOptions(CATEGORY_TYPES)} />
      </div>
      <SelectField
        name="categoryId"
        label="Catégorie"
        placeholder="Choisir"
        options={choices(categories, entry?.categoryId)}
      />
      <TextField name="description" label="Description" />
      <AmountAndDate books={books} />
      <div className="pair">
        <SelectField name="means" label="Moyen de paiement" options={toOptions(MEANS_LABELS)} />
        <SelectField name="accountId" label="Compte" options={choices(books.accounts, entry?.accountId)} />
      </div>
      {type === 'income' && <ChequeReceived />}
      <ReceiptFields entry={entry} />
    </RecordDialog>
  )
}
