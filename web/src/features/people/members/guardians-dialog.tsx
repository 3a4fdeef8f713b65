import { UserMinus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { invitedThrough, MAX_GUARDIANS } from '#shared/people/members/family-rules'
import type { User } from '#shared/people/members/members'
import { formatList, fullName } from '#shared/platform/format'
import { useAction, useWrite } from '../../../lib/queries'
import { IconButton } from '../../../ui/button'
import { Confirm, Dialog } from '../../../ui/dialog'
import { Person, PersonPicker } from '../../../ui/people/person-picker'
import { ErrorBanner } from '../../../ui/states'

interface Props {
  user: User
  users: User[]
  onClose: () => void
}

export function GuardiansDialog({ user, users, onClose }: Props): ReactNode {
  const add = useWrite('PUT /api/members/{id}/guardians/{accountId}')
  const remove = useWrite('DELETE /api/members/{id}/guardians/{accountId}')
  const { run, pending, error } = useAction((write: typeof add, { account }: User) =>
    write({ params: { id: user.id, accountId: account?.id ?? '' } }),
  )
  const isGuardian = ({ account }: User): boolean => user.guardianIds.includes(account?.id ?? '')
  const guardians = users.filter(isGuardian)
  const [doubted, setDoubted] = useState<User>()
  const takenAlong = ({ account }: User): User[] =>
    [user, ...guardians].filter((each) =>
      invitedThrough(user.invitedBy, account?.id ?? '').includes(each.account?.id ?? ''),
    )
  const dependants = users.filter(({ guardianIds }) => guardianIds.includes(user.account?.id ?? ''))

  return (
    <Dialog title={`Famille de ${fullName(user)}`} onClose={onClose}>
      {dependants.length > 0 && <p>Responsable de {formatList(dependants.map(fullName))}.</p>}
      <h3>Ses responsables</h3>
      {guardians.length === 0 && <p>Aucun responsable.</p>}
      <ul className="ruled" aria-label="Responsables" hidden={guardians.length === 0}>
        {guardians.map((guardian) => (
          <li key={guardian.id}>
            <Person user={guardian} />
            <IconButton
              icon={UserMinus}
              label={`Retirer ${fullName(guardian)}`}
              disabled={pending}
              onClick={() => (takenAlong(guardian).length > 0 ? setDoubted(guardian) : void run(remove, guardian))}
            />
          </li>
        ))}
      </ul>
      <ErrorBanner error={error} failure="Une erreur est survenue lors du changement de responsable" />
      {guardians.length < MAX_GUARDIANS && (
        <PersonPicker
          users={users.filter((each) => each.account && each.id !== user.id && !isGuardian(each))}
          label="Ajouter un responsable"
          disabled={pending}
          onPick={(guardian) => void run(add, guardian)}
        />
      )}
      <p className="muted small">
        Un responsable voit ce profil et agit pour ce membre. Il est prévenu par email quand vous l'ajoutez ou le
        retirez. Une fois retiré, seul le club peut le faire revenir. S'il n'a pas encore de compte, notez son email
        dans les contacts du membre.
      </p>
      {doubted && (
        <Confirm
          title={`Retirer ${fullName(doubted)} ?`}
          action="Retirer"
          failure="Une erreur est survenue lors du changement de responsable"
          onConfirm={() =>
            remove({ params: { id: user.id, accountId: doubted.account?.id ?? '' } }).then(() => setDoubted(undefined))
          }
          onClose={() => setDoubted(undefined)}
        >
          <p>
            Ce retrait emporte aussi les comptes que cette personne a invités :{' '}
            {formatList(takenAlong(doubted).map(fullName))}. Vous pourrez ensuite les ajouter à nouveau.
          </p>
        </Confirm>
      )}
    </Dialog>
  )
}
