import { Plus, UserMinus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { GroupSummary } from '#shared/life/groups/groups'
import type { GroupPlace } from '#shared/life/groups/of-member'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { seasonName } from '#shared/platform/season'
import { formatAges } from '#shared/platform/timetable'
import { useAction, useList, useWrite } from '../../../lib/queries'
import { Button, IconButton } from '../../../ui/button'
import { Confirm, Dialog } from '../../../ui/dialog'
import { Card } from '../../../ui/page'
import { Badge, ErrorBanner, Loaded, toast } from '../../../ui/states'

interface Props {
  member: { id: string; firstName: string }
  places: GroupPlace[]
}

function ChooseGroup({ member, places, onClose }: Props & { onClose: () => void }): ReactNode {
  const query = useList('GET /api/groups', { query: {} })
  const join = useWrite('PUT /api/groups/{id}/members/{memberId}')
  const { run, pending, error } = useAction(async ({ id, season }: GroupSummary) => {
    const { status } = await join({ params: { id, memberId: member.id }, body: { season } })
    toast(`${member.firstName} est ${status === 'confirmed' ? 'dans le groupe' : "en liste d'attente"}`)
    onClose()
  })
  const isOffered = ({ id, mode, season }: GroupSummary): boolean =>
    mode === 'season' && !places.some((place) => place.groupId === id && place.season === season)

  return (
    <Dialog title={`Un groupe pour ${member.firstName}`} onClose={onClose}>
      <ErrorBanner error={error} failure="Une erreur est survenue lors de l'inscription" />
      <Loaded query={query} failure="Une erreur est survenue lors du chargement des groupes.">
        {(groups) =>
          groups.some(isOffered) ? (
            <ul className="ruled">
              {groups.filter(isOffered).map((group) => (
                <li key={group.id}>
                  <div>
                    {group.name} {group.confirmedCount >= group.places && <Badge tone="yellow">Liste d'attente</Badge>}
                    <p className="muted small">
                      {formatAges(group) ?? 'Tous âges'} · {group.confirmedCount}/{group.places} places
                    </p>
                  </div>
                  <IconButton
                    icon={Plus}
                    label={`Inscrire dans ${group.name}`}
                    disabled={pending}
                    onClick={() => void run(group)}
                  />
                </li>
              ))}
            </ul>
          ) : (
            <p className="muted">Aucun autre groupe ne prend d'inscription à l'année.</p>
          )
        }
      </Loaded>
    </Dialog>
  )
}

export function MemberGroups({ member, places }: Props): ReactNode {
  const leave = useWrite('DELETE /api/groups/{id}/members/{memberId}')
  const [isChoosing, setIsChoosing] = useState(false)
  const [leaving, setLeaving] = useState<GroupPlace>()

  async function confirm({ groupId, season }: GroupPlace): Promise<void> {
    await leave({ params: { id: groupId, memberId: member.id }, query: { season } })
    toast('Inscription annulée')
    setLeaving(undefined)
  }

  return (
    <Card
      title="Groupes"
      actions={
        <Button icon={Plus} onClick={() => setIsChoosing(true)}>
          Inscrire dans un groupe
        </Button>
      }
    >
      {places.length === 0 ? (
        <p className="muted">Aucun groupe cette saison.</p>
      ) : (
        <ul className="ruled">
          {places.map((place) => (
            <li key={`${place.season} ${place.groupId}`}>
              <div>
                <Link to={`${ADMIN_PATHS.groups}/${place.groupId}?season=${place.season}`}>{place.name}</Link>{' '}
                {place.status === 'waiting' && <Badge tone="yellow">Liste d'attente</Badge>}
                <p className="muted small">Saison {seasonName(place.season)}</p>
              </div>
              <IconButton icon={UserMinus} label={`Retirer de ${place.name}`} onClick={() => setLeaving(place)} />
            </li>
          ))}
        </ul>
      )}
      {isChoosing && <ChooseGroup member={member} places={places} onClose={() => setIsChoosing(false)} />}
      {leaving && (
        <Confirm
          title={`Retirer ${member.firstName} de ${leaving.name} ?`}
          action="Retirer"
          failure="Une erreur est survenue lors de la désinscription"
          onConfirm={() => confirm(leaving)}
          onClose={() => setLeaving(undefined)}
        >
          <p>
            Un email le lui dira, ou à sa famille, si le club a leur adresse.
            {leaving.status === 'confirmed' && " Si quelqu'un attend, sa place lui reviendra."}
          </p>
        </Confirm>
      )}
    </Card>
  )
}
