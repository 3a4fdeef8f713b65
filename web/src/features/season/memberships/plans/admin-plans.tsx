import { Pencil, Plus, Ticket, Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { formatAges } from '#shared/platform/timetable'
import type { ManagedPlan } from '#shared/season/memberships/plans'
import { agesOf } from '#shared/season/memberships/prices'
import { useList, useWrite } from '../../../../lib/queries'
import { Button, IconButton } from '../../../../ui/button'
import { DataList, type Column } from '../../../../ui/data-list/data-list'
import { Confirm } from '../../../../ui/dialog'
import { Page } from '../../../../ui/page'
import { Badge, Empty, toast } from '../../../../ui/states'
import { CATEGORY_NAMES, CATEGORY_TONES } from './categories'
import { PlanDialog } from './plan-dialog'

/** Deletes a plan, or offers to deactivate it once someone has chosen it. */
function DeletePlan({ plan, onClose }: { plan: ManagedPlan; onClose: () => void }): ReactNode {
  const remove = useWrite('DELETE /api/plans/{id}')
  const replace = useWrite('PUT /api/plans/{id}')
  const params = { id: plan.id }

  async function confirm(): Promise<void> {
    await (plan.inUse ? replace({ params, body: { ...plan, active: false } }) : remove({ params }))
    toast(plan.inUse ? 'Forfait désactivé' : 'Forfait supprimé')
    onClose()
  }

  const action = plan.inUse ? 'Désactiver' : 'Supprimer'
  return (
    <Confirm
      title={`${action} ce forfait ?`}
      action={action}
      failure="Une erreur est survenue lors de la suppression du forfait"
      onConfirm={confirm}
      onClose={onClose}
    >
      <p>
        <strong>{plan.name}</strong>{' '}
        {plan.inUse
          ? 'a déjà été choisi et ne peut plus être supprimé. Désactivé, il ne sera plus proposé.'
          : 'sera supprimé définitivement.'}
      </p>
    </Confirm>
  )
}

const status = ({ active }: ManagedPlan): string => (active ? 'Actif' : 'Inactif')

const COLUMNS: Column<ManagedPlan>[] = [
  { key: 'name', label: 'Nom', value: ({ name }) => name },
  {
    key: 'category',
    label: 'Catégorie',
    value: ({ category }) => CATEGORY_NAMES[category],
    render: ({ category }) => <Badge tone={CATEGORY_TONES[category]}>{CATEGORY_NAMES[category]}</Badge>,
  },
  { key: 'ages', label: 'Âges', value: (plan) => formatAges(agesOf(plan)) },
  { key: 'price', label: 'Prix par an', type: 'money', value: ({ priceCents }) => priceCents },
  { key: 'later', label: 'Prix de mi-saison', type: 'money', value: ({ midSeason }) => midSeason?.priceCents },
  { key: 'from', label: 'À partir du', type: 'date', value: ({ midSeason }) => midSeason?.from, only: 'export' },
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
