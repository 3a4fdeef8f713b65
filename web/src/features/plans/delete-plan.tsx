import type { ReactNode } from 'react'
import type { ManagedPlan } from '#shared/plans'
import { useWrite } from '../../lib/queries'
import { Confirm } from '../../ui/dialog'
import { toast } from '../../ui/toast'

/** Deletes a plan, or offers to deactivate it once someone has chosen it. */
export function DeletePlan({ plan, onClose }: { plan: ManagedPlan; onClose: () => void }): ReactNode {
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
