import { Eye, FileOutput } from 'lucide-react'
import { useEffect, type ReactNode } from 'react'
import type { TransferView } from '#shared/transfers'
import { useList } from '../../lib/queries'
import { queryClient } from '../../lib/query-client'
import { Badge, type Tone } from '../../ui/badge'
import { Button } from '../../ui/button'
import { DataList, type Column } from '../../ui/data-list/data-list'
import { useHistory } from '../../ui/data-list/history'
import { Empty } from '../../ui/states'
import { TransferDialog } from './transfer-dialog'

const POLL_MS = 1500

const STATUSES: Record<TransferView['status'], { label: string; tone?: Tone }> = {
  working: { label: 'En cours', tone: 'blue' },
  ready: { label: 'À confirmer', tone: 'yellow' },
  paid: { label: 'Payé', tone: 'green' },
  cancelled: { label: 'Annulé' },
}

const COLUMNS: Column<TransferView>[] = [
  { key: 'reference', label: 'Fichier', value: ({ reference }) => reference },
  { key: 'date', label: 'Exécution', type: 'date', value: ({ executionDate }) => executionDate },
  { key: 'count', label: 'Virements', type: 'number', value: ({ claims }) => claims.length },
  { key: 'total', label: 'Montant', type: 'money', value: ({ totalCents }) => totalCents },
  {
    key: 'status',
    label: 'Statut',
    value: ({ status }) => STATUSES[status].label,
    render: ({ status }) => <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>,
  },
]

export function TransferFiles({
  openId,
  onOpen,
}: {
  openId: string | null
  onOpen: (id: string | undefined) => void
}): ReactNode {
  const { since, filter } = useHistory()
  const query = useList('GET /api/transfers', { query: { since } })
  const open = query.data?.find(({ id }) => id === openId)

  const isWorking = query.data?.some(({ status }) => status === 'working')
  useEffect(() => {
    if (!isWorking) return
    const timer = setInterval(() => void queryClient.invalidateQueries(undefined, { cancelRefetch: false }), POLL_MS)
    return () => clearInterval(timer)
  }, [isWorking])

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
