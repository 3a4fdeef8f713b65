import { BadgeCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { fullName } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { seasonAt, seasonName } from '#shared/platform/season'
import type { Joining, OwnChecklist } from '#shared/season/memberships/checklist'
import { useMe } from '../../../../lib/me'
import { useRead } from '../../../../lib/queries'
import { LinkButton } from '../../../../ui/button'
import { ClubContact } from '../../../../ui/club-contact'
import { CertificateButton } from '../../../../ui/money/certificate-button'
import { NewcomerNotice } from '../../../../ui/people/newcomer-notice'
import { Badge, Empty, Loaded, Skeleton } from '../../../../ui/states'
import { ChecklistCard } from './checklist-card'
import './checklist.css'

interface Props {
  /** Where a member joins or renews. */
  enrolPath: (memberId: string) => string
}

/** The members of the family who have no membership for the season to which the club is enrolling. */
function NotEnrolled({
  checklists,
  joining,
  enrolPath,
}: Props & { checklists: OwnChecklist[]; joining: Joining }): ReactNode {
  const { season, isOpen, preinscribedIds } = joining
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
              {preinscribedIds.includes(member.id) ? (
                <Badge tone="blue">Pré-inscription reçue</Badge>
              ) : (
                isOpen && (
                  <LinkButton to={enrolPath(member.id)} aria-label={`${verb} ${fullName(member)}`}>
                    {verb}
                  </LinkButton>
                )
              )}
            </li>
          )
        })}
      </ul>
      {members.some(({ id }) => preinscribedIds.includes(id)) && (
        <p className="muted small">Le club valide une pré-inscription quand il reçoit son règlement.</p>
      )}
      {!isOpen && <ClubContact>Les pré-inscriptions sont fermées.</ClubContact>}
    </section>
  )
}

export function MyChecklists({ enrolPath }: Props): ReactNode {
  const current = seasonAt(new Date())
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
      {({ items, joining, left }) => (
        <>
          <NewcomerNotice />
          {items.length + left.length === 0 && (
            <Empty icon={BadgeCheck} title="Aucune adhésion enregistrée">
              Votre dossier apparaîtra ici dès que le club aura validé votre pré-inscription.
            </Empty>
          )}
          {seasonSection(current + 1, items)}
          {seasonSection(current, items)}
          <NotEnrolled checklists={items} joining={joining} enrolPath={enrolPath} />
          {seasonSection(current - 1, items)}
          {left.map((each) => (
            <section key={`${each.season} ${each.memberId}`} className="card stack tight">
              <h2>{each.name}</h2>
              <p className="muted small">
                A quitté le club : adhésion {seasonName(each.season)} annulée
                {each.paidCents > 0 && ` · ${formatEuros(each.paidCents)} réglés`}
              </p>
              {each.paidCents > 0 && (
                <div className="row">
                  <CertificateButton {...each} />
                </div>
              )}
            </section>
          ))}
        </>
      )}
    </Loaded>
  )
}
