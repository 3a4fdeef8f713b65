import { Eye, FileOutput } from 'lucide-react'
import type { ReactNode } from 'react'
import type { TransferView } from '#shared/money/claims/transfers'
import { usePolling, type LoadableList } from '../../../../lib/queries'
import { Button } from '../../../../ui/button'
import { DataList, type Column, type Filter } from '../../../../ui/data-list/data-list'
import { Badge, Empty, type Tone } from '../../../../ui/states'
import { TransferDialog } from './transfer-dialog'
import { isOutdated } from './words'

const STATUSES: Record<TransferView['status'], { label: string; tone?: Tone }> = {
  working: { label: 'En cours', tone: 'blue' },
  ready: { label: 'À confirmer', tone: 'yellow' },
  paid: { label: 'Payé', tone: 'green' },
  cancelled: { label: 'Annulé' },
}

function standingOf(transfer: TransferView): { label: string; tone?: Tone } {
  const { status, claims } = transfer
  if (status === 'ready' && isOutdated(transfer)) return { label: 'IBAN modifié', tone: 'red' }
  if (status === 'paid' && claims.some(({ state }) => state === 'released'))
    return { label: 'Payé en partie', tone: 'yellow' }
  if (status === 'cancelled' && claims.some(({ isRefused }) => isRefused)) return { label: 'Refusé', tone: 'red' }
  return STATUSES[status]
}

const COLUMNS: Column<TransferView>[] = [
  { key: 'reference', label: 'Fichier', value: ({ reference }) => reference },
  { key: 'date', label: 'Exécution', type: 'date', value: ({ executionDate }) => executionDate },
  { key: 'count', label: 'Virements', type: 'number', value: ({ claims }) => claims.length },
  { key: 'total', label: 'Montant', type: 'money', value: ({ totalCents }) => totalCents },
  {
    key: 'status',
    label: 'Statut',
    value: (transfer) => standingOf(transfer).label,
    render: (transfer) => <Badge tone={standingOf(transfer).tone}>{standingOf(transfer).label}</Badge>,
  },
]

interface Props {
  query: LoadableList<TransferView>
  filter: Filter<TransferView>
  openId: string | null
  onOpen: (id: string | undefined) => void
}

export function TransferFiles({ query, filter, openId, onOpen }: Props): ReactNode {
  const open = query.data?.find(({ id }) => id === openId)
  usePolling(query.data?.some(({ status }) => status === 'working'))

  return (
    <section className="stack">
      <h2>Fichiers</h2>
      <DataList
        name="Fichiers de virements"
        query={query}
        failure="Une erreur est survenue lors du chargement des fichiers de virements."
        columns={COLUMNS}
        filters={[filter]}
        actions={({ id, reference }) => (
          <Button kind="quiet" icon={Eye} aria-label={`Ouvrir ${reference}`} onClick={() => onOpen(id)}>
            Ouvrir
          </Button>
        )}
        empty={<Empty icon={FileOutput} title="Aucun fichier de virements" />}
      />
      {open && <TransferDialog transfer={open} onClose={() => onOpen(undefined)} />}
    </section>
  )
}
