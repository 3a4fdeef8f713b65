import { UserMinus, UserPlus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { GroupDetail } from '#shared/life/groups/groups'
import { useWrite } from '../../../../lib/queries'
import { Button, IconButton } from '../../../../ui/button'
import { Confirm } from '../../../../ui/dialog'
import { MemberLink } from '../../../../ui/people/member-link'
import { SeatingDialog } from '../../../../ui/people/seating-dialog'
import { Badge, toast } from '../../../../ui/states'

type Place = GroupDetail['members'][number]

function AddMember({ group, onClose }: { group: GroupDetail; onClose: () => void }): ReactNode {
  const join = useWrite('PUT /api/groups/{id}/members/{memberId}')
  return (
    <SeatingDialog
      title="Inscrire dans le groupe"
      notice={group.confirmedCount >= group.places && 'Ce groupe est complet'}
      listed={group.members}
      seated="dans le groupe"
      onSeat={(memberId) => join({ params: { id: group.id, memberId }, body: { season: group.season } })}
      onClose={onClose}
    />
  )
}

export function GroupMembers({ group, children }: { group: GroupDetail; children: ReactNode }): ReactNode {
  const remove = useWrite('DELETE /api/groups/{id}/members/{memberId}')
  const [adding, setAdding] = useState(false)
  const [removing, setRemoving] = useState<Place>()

  async function confirm({ memberId }: Place): Promise<void> {
    await remove({ params: { id: group.id, memberId }, query: { season: group.season } })
    toast('Inscription annulée')
    setRemoving(undefined)
  }

  const list = (label: string, wanted: Place['status']): ReactNode => (
    <ul className="ruled" aria-label={label}>
      {group.members
        .filter(({ status }) => status === wanted)
        .map((place) => (
          <li key={place.memberId}>
            {place.position && <span className="muted">{place.position}</span>}
            <div>
              <MemberLink id={place.memberId}>{place.name}</MemberLink>{' '}
              {!place.fitsAges && <Badge tone="yellow">Âge à vérifier</Badge>}
            </div>
            <IconButton icon={UserMinus} label={`Retirer ${place.name}`} onClick={() => setRemoving(place)} />
          </li>
        ))}
    </ul>
  )

  return (
    <section className="card stack" aria-label="Membres du groupe">
      <header className="row spread">
        <h2>Inscrits</h2>
        <div className="row">
          {children}
          <Button icon={UserPlus} onClick={() => setAdding(true)}>
            Inscrire quelqu'un
          </Button>
        </div>
      </header>
      {group.confirmedCount > 0 ? (
        list('Inscrits', 'confirmed')
      ) : (
        <p className="muted">Personne n'est inscrit pour cette saison.</p>
      )}
      {group.waitingCount > 0 && (
        <>
          <h3>Liste d'attente</h3>
          {list("Liste d'attente", 'waiting')}
        </>
      )}
      {adding && <AddMember group={group} onClose={() => setAdding(false)} />}
      {removing && (
        <Confirm
          title={`Retirer ${removing.name} ?`}
          action="Retirer"
          failure="Une erreur est survenue lors de la désinscription"
          onConfirm={() => confirm(removing)}
          onClose={() => setRemoving(undefined)}
        >
          <p>
            Un email le lui dira, ou à sa famille, si le club a leur adresse.
            {removing.status === 'confirmed' &&
              group.waitingCount > 0 &&
              ' Sa place ira à la première personne en attente.'}
          </p>
        </Confirm>
      )}
    </section>
  )
}
