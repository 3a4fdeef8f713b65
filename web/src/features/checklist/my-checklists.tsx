import { BadgeCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import type { OwnChecklist } from '#shared/checklist'
import { fullName, parisDate, seasonOf } from '#shared/format'
import { likelySeason, seasonName } from '#shared/preinscriptions'
import { useMe } from '../../lib/me'
import { useRead } from '../../lib/queries'
import { LinkButton } from '../../ui/button'
import { Empty, Loaded, Skeleton } from '../../ui/states'
import { ChecklistCard } from './checklist-card'
import './checklist.css'

interface Props {
  /** Where a member joins or renews. */
  enrolPath: (memberId: string) => string
}

/** The members of the family who have no membership for the season to which the club is enrolling. */
function NotEnrolled({ checklists, enrolPath }: Props & { checklists: OwnChecklist[] }): ReactNode {
  const season = likelySeason(parisDate(new Date()))
  const seasonsOf = (id: string): number[] => checklists.flatMap((each) => (each.id === id ? each.season : []))
  const members = useMe()?.members.filter(({ id }) => seasonsOf(id).every((each) => each < season)) ?? []
  if (members.length === 0) return null
  return (
    <section className="card stack tight" aria-labelledby="not-enrolled">
      <h2 id="not-enrolled">Sans adhésion pour {seasonName(season)}</h2>
      <ul className="stack tight">
        {members.map((member) => {
          const verb = seasonsOf(member.id).length > 0 ? 'Renouveler' : 'Pré-inscrire'
          return (
            <li key={member.id} className="row spread">
              {fullName(member)}
              <LinkButton to={enrolPath(member.id)} aria-label={`${verb} ${fullName(member)}`}>
                {verb}
              </LinkButton>
            </li>
          )
        })}
      </ul>
    </section>
  )
}

export function MyChecklists({ enrolPath }: Props): ReactNode {
  const current = seasonOf(parisDate(new Date()))
  const seasonSection = (season: number, all: OwnChecklist[]): ReactNode => {
    const checklists = all.filter((each) => each.season === season)
    return (
      checklists.length > 0 && (
        <div className="stack">
          <h2>Saison {seasonName(season)}</h2>
          <div className="grid checklists">
            {checklists.map((each) => (
              <ChecklistCard key={each.id} checklist={each} isOver={season < current} />
            ))}
          </div>
        </div>
      )
    )
  }

  return (
    <Loaded
      query={useRead('GET /api/me/checklists')}
      failure="Une erreur est survenue lors du chargement de votre adhésion"
      skeleton={<Skeleton count={2} height="20rem" layout="grid" />}
    >
      {({ items }) => (
        <>
          {items.length === 0 && (
            <Empty icon={BadgeCheck} title="Aucune adhésion enregistrée">
              Votre dossier apparaîtra ici dès que le club aura validé votre pré-inscription.
            </Empty>
          )}
          {seasonSection(current + 1, items)}
          {seasonSection(current, items)}
          <NotEnrolled checklists={items} enrolPath={enrolPath} />
          {seasonSection(current - 1, items)}
        </>
      )}
    </Loaded>
  )
}
