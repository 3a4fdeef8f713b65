import { UserMinus, UserPlus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { GroupDetail } from '#shared/life/groups/groups'
import { useAction, useWrite } from '../../../../lib/queries'
import { Button, IconButton } from '../../../../ui/button'
import { Confirm, Dialog } from '../../../../ui/dialog'
import { MemberLink } from '../../../../ui/people/member-link'
import { MemberSearch } from '../../../../ui/people/member-search'
import { Badge, Banner, ErrorBanner, toast } from '../../../../ui/states'

type Place = GroupDetail['members'][number]

/** Stays open, since staff add several people in a row. */
function AddMember({ group, onClose }: { group: GroupDetail; onClose: () => void }): ReactNode {
  const join = useWrite('PUT /api/groups/{id}/members/{memberId}')
  const [done, setDone] = useState<string>()
  const { run, pending, error } = useAction(async (memberId: string, name: string) => {
    setDone(undefined)
    const { status } = await join({ params: { id: group.id, memberId }, body: { season: group.season } })
    setDone(`${name} : ${status === 'confirmed' ? 'dans le groupe' : "en liste d'attente"}.`)
  })
  return (
    <Dialog title="Inscrire dans le groupe" onClose={onClose}>
      {group.confirmedCount >= group.places && (
        <p className="muted">Ce groupe est complet : la personne choisie ira en liste d'attente.</p>
      )}
      <MemberSearch
        action="Inscrire"
        except={group.members.map(({ memberId }) => memberId)}
        disabled={pending}
        onChoose={({ id, name }) => void run(id, name)}
      >
        {done && <Banner kind="success">{done}</Banner>}
        <ErrorBanner error={error} failure="Une erreur est survenue lors de l'inscription" />
      </MemberSearch>
    </Dialog>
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
