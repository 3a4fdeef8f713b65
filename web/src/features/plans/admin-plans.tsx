import { Pencil, Plus, Ticket, Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { ManagedPlan } from '#shared/plans'
import { useList } from '../../lib/queries'
import { Badge } from '../../ui/badge'
import { Button, IconButton } from '../../ui/button'
import { DataList, type Column } from '../../ui/data-list/data-list'
import { Page } from '../../ui/page'
import { Empty } from '../../ui/states'
import { CATEGORY_NAMES, CATEGORY_TONES } from './categories'
import { DeletePlan } from './delete-plan'
import { PlanDialog } from './plan-dialog'

const status = ({ active }: ManagedPlan): string => (active ? 'Actif' : 'Inactif')

const COLUMNS: Column<ManagedPlan>[] = [
  { key: 'name', label: 'Nom', value: ({ name }) => name },
  {
    key: 'category',
    label: 'Catégorie',
    value: ({ category }) => CATEGORY_NAMES[category],
    render: ({ category }) => <Badge tone={CATEGORY_TONES[category]}>{CATEGORY_NAMES[category]}</Badge>,
  },
  { key: 'price', label: 'Prix par an', type: 'money', value: ({ priceCents }) => priceCents },
  {
    key: 'status',
    label: 'Statut',
    value: status,
    render: (plan) => <Badge tone={plan.active ? 'green' : 'neutral'}>{status(plan)}</Badge>,
  },
  { key: 'description', label: 'Description', only: 'export', value: ({ description }) => description },
  { key: 'features', label: 'Avantages', only: 'export', value: ({ features }) => features.join(' ; ') },
]

export function AdminPlansPage(): ReactNode {
  const query = useList('GET /api/plans')
  const [dialog, setDialog] = useState<{ action: 'edit' | 'delete'; id?: string }>()
  const chosen = query.data?.find(({ id }) => id === dialog?.id)
  const close = (): void => setDialog(undefined)

  return (
    <Page
      title="Forfaits d'adhésion"
      lead="Les tarifs du club : « Cotisations » sur le site, « Type de licence » à la pré-inscription."
      actions={
        <Button kind="primary" icon={Plus} onClick={() => setDialog({ action: 'edit' })}>
          Nouveau forfait
        </Button>
      }
    >
      <DataList
        name="Forfaits"
        query={query}
        failure="Une erreur est survenue lors du chargement des forfaits."
        search="Rechercher un forfait"
        columns={COLUMNS}
        initialSort="price"
        empty={
          <Empty icon={Ticket} title="Aucun forfait">
            Les forfaits actifs paraissent sur la page d'accueil et à la pré-inscription.
          </Empty>
        }
        actions={({ id, name, inUse, active }) => (
          <>
            <IconButton icon={Pencil} label={`Modifier ${name}`} onClick={() => setDialog({ action: 'edit', id })} />
            <IconButton
              icon={Trash2}
              label={`Supprimer ${name}`}
              disabled={inUse && !active}
              onClick={() => setDialog({ action: 'delete', id })}
            />
          </>
        )}
      />
      {dialog?.action === 'edit' && <PlanDialog plan={chosen} onClose={close} />}
      {dialog?.action === 'delete' && chosen && <DeletePlan plan={chosen} onClose={close} />}
    </Page>
  )
}
