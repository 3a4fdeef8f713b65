import type { ReactNode } from 'react'
import { filingInput, type Entry } from '#shared/accounting'
import { MEANS_LABELS } from '#shared/accounting-rules'
import { formatEuros } from '#shared/money'
import { useWrite } from '../../lib/queries'
import { SelectField } from '../../ui/choices'
import { useSchemaForm } from '../../ui/form'
import { toOptions } from '../../ui/select'
import { choices, type EditorProps } from './drafts'
import { RecordDialog } from './record-dialog'

/** What can be corrected of an entry that a claim, an invoice or an order posted. */
export function FilingDialog({ books, entry, onClose }: EditorProps & { entry: Entry }): ReactNode {
  const { id, version, type, categoryId, means, accountId } = entry
  const refile = useWrite('PUT /api/accounting/entries/{id}/filing')
  const categories = books.categories.filter((category) => category.type === type)
  return (
    <RecordDialog
      title="Reclasser l'écriture"
      form={useSchemaForm(filingInput, { categoryId, means, accountId })}
      record={{ id, version }}
      replace={refile}
      saved={() => 'Écriture enregistrée'}
      onClose={onClose}
    >
      <p>
        <strong>{entry.description}</strong>, {formatEuros(entry.amountCents)}
      </p>
      <p className="muted">Son montant et sa date suivent la pièce d'origine.</p>
      {categoryId && <SelectField name="categoryId" label="Catégorie" options={choices(categories, categoryId)} />}
      {means && (
        <div className="pair">
          <SelectField name="means" label="Moyen de paiement" options={toOptions(MEANS_LABELS)} />
          <SelectField name="accountId" label="Compte" options={choices(books.accounts, accountId)} />
        </div>
      )}
    </RecordDialog>
  )
}
