import type { ReactNode } from 'react'
import { formatDate, fullName } from '#shared/platform/format'
import type { ListedPreinscription as Row } from '#shared/season/enrolment/preinscriptions'
import { useWrite } from '../../../lib/queries'
import { Confirm } from '../../../ui/dialog'
import { toast } from '../../../ui/states'

interface QuestionProps {
  row: Row
  onClose: () => void
}

export function Remove({ row, onClose }: QuestionProps): ReactNode {
  const remove = useWrite('DELETE /api/preinscriptions/{id}')
  async function confirm(): Promise<void> {
    await remove({ params: { id: row.id } })
    toast('Pré-inscription supprimée')
    onClose()
  }
  return (
    <Confirm
      title="Supprimer cette pré-inscription ?"
      action="Supprimer"
      failure="Une erreur est survenue lors de la suppression"
      onConfirm={confirm}
      onClose={onClose}
    >
      <p>
        <strong>{fullName(row)}</strong>, forfait « {row.planName} », envoyée par {row.email} le{' '}
        {formatDate(row.createdAt)}. Aucun email ne sera envoyé.
      </p>
    </Confirm>
  )
}

export function Keep({ row, onClose }: QuestionProps): ReactNode {
  const unflag = useWrite('DELETE /api/preinscriptions/{id}/flag')
  return (
    <Confirm
      title="Ce sont des personnes différentes ?"
      action="Tout conserver"
      kind="primary"
      failure="Une erreur est survenue"
      onConfirm={() => unflag({ params: { id: row.id } }).then(onClose)}
      onClose={onClose}
    >
      <p>
        Plusieurs adresses ont pré-inscrit <strong>{fullName(row)}</strong>, avec la même date de naissance. S'il s'agit
        d'une seule personne, supprimez plutôt la pré-inscription en trop.
      </p>
    </Confirm>
  )
}
