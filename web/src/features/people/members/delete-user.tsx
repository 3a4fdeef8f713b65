import { useState, type ReactNode } from 'react'
import type { User } from '#shared/people/members/members'
import { formatList, fullName } from '#shared/platform/format'
import { useMe } from '../../../lib/me'
import { useWrite } from '../../../lib/queries'
import { Checkbox } from '../../../ui/control'
import { Confirm } from '../../../ui/dialog'
import { useDebtQuestion } from '../../../ui/money/debt-question'
import { Banner, toast } from '../../../ui/states'

export function DeleteUser({ user, users, onClose }: { user: User; users: User[]; onClose: () => void }): ReactNode {
  const remove = useWrite('DELETE /api/members/{id}')
  const [withDependants, setWithDependants] = useState(false)
  const { question, attempt } = useDebtQuestion()
  const isMine = useMe()?.members[0]?.id === user.id
  const alone = users.filter(
    ({ account, guardianIds }) => !account && guardianIds.length === 1 && guardianIds[0] === user.account?.id,
  )

  async function confirm(): Promise<void> {
    const query = { withDependants: withDependants ? 'true' : 'false' } as const
    if (!(await attempt((debt) => remove({ params: { id: user.id }, query: { ...query, debt } })))) return
    toast('Utilisateur supprimé')
    onClose()
  }

  return (
    <Confirm
      title="Supprimer cet utilisateur ?"
      action="Supprimer"
      failure="Une erreur est survenue lors de la suppression de l'utilisateur"
      onConfirm={confirm}
      onClose={onClose}
    >
      <p>
        Le profil de <strong>{fullName(user)}</strong> sera effacé pour toujours, avec {user.account && 'son compte, '}
        sa licence et ses commentaires. Ses inscriptions à venir seront annulées.
      </p>
      <p className="muted">
        Ses notes de frais approuvées et ses commandes restent, au nom d'« Ancien membre ». Les écritures comptables,
        que le club doit conserver, ne changent pas.
      </p>
      {isMine && <Banner kind="warning">Il s'agit de votre propre compte : vous serez déconnecté.</Banner>}
      {alone.length > 0 && (
        <Checkbox checked={withDependants} onChange={setWithDependants}>
          <span>
            Supprimer aussi {formatList(alone.map(fullName))}, sans autre responsable. Sinon, plus personne ne recevra
            les emails du club à {alone.length > 1 ? 'leur' : 'son'} sujet.
          </span>
        </Checkbox>
      )}
      {question}
    </Confirm>
  )
}
