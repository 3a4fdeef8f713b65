import { FileText, Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { Reconciliation, StatementImport } from '#shared/money/bank/statements'
import { formatDate, plural } from '#shared/platform/format'
import { useWrite } from '../../../lib/queries'
import { IconButton } from '../../../ui/button'
import { Confirm } from '../../../ui/dialog'
import { Empty, toast } from '../../../ui/states'
import { Faults } from './faults'

export function Imports({ bank: { imports } }: { bank: Reconciliation }): ReactNode {
  const remove = useWrite('DELETE /api/bank/imports/{id}')
  const [doomed, setDoomed] = useState<StatementImport>()
  return (
    <>
      {imports.length === 0 && <Empty icon={FileText} title="Aucun fichier importé pour cette période" />}
      <ul className="stack">
        {imports.map((file) => (
          <li key={file.id} className="card stack tight">
            <div className="bank-movement">
              <strong>{file.filename}</strong>
              <IconButton icon={Trash2} label={`Retirer ${file.filename}`} onClick={() => setDoomed(file)} />
            </div>
            <p className="muted small">
              Du {formatDate(file.from)} au {formatDate(file.to)}. Importé le {formatDate(file.importedAt)} :{' '}
              {plural(file.added, 'ligne ajoutée', 'lignes ajoutées')}
              {file.known > 0 && `, ${plural(file.known, 'déjà connue')}`}.
            </p>
            <Faults of={file} />
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title="Retirer ce relevé"
          action="Retirer"
          failure="Une erreur est survenue lors du retrait du relevé"
          onClose={() => setDoomed(undefined)}
          onConfirm={async () => {
            await remove({ params: { id: doomed.id } })
            toast('Relevé retiré')
            setDoomed(undefined)
          }}
        >
          <p className="lines">
            Les lignes de « {doomed.filename} » seront retirées, sauf celles qu'un autre fichier contient aussi. La
            comptabilité ne change pas.
          </p>
        </Confirm>
      )}
    </>
  )
}
