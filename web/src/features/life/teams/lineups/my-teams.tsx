import { ArrowLeft, SearchX, Swords } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link, useParams, useRoutes } from 'react-router-dom'
import type { MyTeam } from '#shared/life/teams/lineups'
import { plural } from '#shared/platform/format'
import { PATHS } from '#shared/platform/paths'
import { useList } from '../../../../lib/queries'
import { LinkButton } from '../../../../ui/button'
import { Page } from '../../../../ui/page'
import { Empty, Loaded } from '../../../../ui/states'
import { MatchList } from './match-list'
import { MatchPage } from './match-page'
import { TeamPage } from './team-page'
import './lineups.css'

const NEXT_MATCHES = 3

export function MyTeamsPage(): ReactNode {
  const query = useList('GET /api/me/teams')
  return (
    <div className="my-teams page-column stack tight">
      <Loaded query={query} failure="Une erreur est survenue lors du chargement des équipes.">
        {(teams) => <Screens teams={teams} />}
      </Loaded>
    </div>
  )
}

function Screens({ teams }: { teams: MyTeam[] }): ReactNode {
  return useRoutes([
    { path: ':teamId', element: <Detail teams={teams} /> },
    { path: ':teamId/matches/:eventId', element: <Detail teams={teams} /> },
    { path: '*', element: <Teams teams={teams} /> },
  ])
}

function Teams({ teams }: { teams: MyTeam[] }): ReactNode {
  // An admin is given every team.
  const isOwn = ({ players }: MyTeam): number => Number(players.some(({ isMine }) => isMine))
  return (
    <Page title="Mes équipes">
      {teams.length === 0 && (
        <Empty icon={Swords} title="Vous ne faites partie d'aucune équipe">
          Pour jouer en interclubs, parlez-en à un responsable du club.
        </Empty>
      )}
      {teams
        .toSorted((a, b) => isOwn(b) - isOwn(a))
        .map((team) => (
          <section key={team.id} className="card stack" aria-label={team.name}>
            <header>
              <h2>
                <Link to={`${PATHS.myTeams}/${team.id}`}>{team.name}</Link>
              </h2>
              <p className="muted">
                {team.division} · {plural(team.players.length, 'joueur')}
              </p>
            </header>
            <MatchList team={team} matches={team.matches.slice(0, NEXT_MATCHES)} />
            {(team.canLead || team.matches.length > NEXT_MATCHES) && (
              <LinkButton to={`${PATHS.myTeams}/${team.id}`}>
                {team.canLead ? "Gérer l'équipe" : `Voir les ${team.matches.length} rencontres`}
              </LinkButton>
            )}
          </section>
        ))}
    </Page>
  )
}

function Detail({ teams }: { teams: MyTeam[] }): ReactNode {
  const { teamId, eventId } = useParams()
  const team = teams.find(({ id }) => id === teamId)
  const match = team?.matches.find(({ id }) => id === eventId)
  const parent = eventId ? team : undefined

  function screen(): ReactNode {
    if (team && match) return <MatchPage key={match.id} team={team} match={match} />
    if (team && !eventId) return <TeamPage team={team} />
    return (
      <Page title={team ? 'Rencontre non trouvée' : 'Équipe non trouvée'}>
        <Empty
          icon={SearchX}
          title={team ? 'Elle est terminée, ou a été retirée.' : "Elle n'existe plus, ou vous n'en faites pas partie."}
        />
      </Page>
    )
  }

  return (
    <>
      <div>
        <LinkButton kind="quiet" icon={ArrowLeft} to={parent ? `${PATHS.myTeams}/${parent.id}` : PATHS.myTeams}>
          {parent?.name ?? 'Toutes mes équipes'}
        </LinkButton>
      </div>
      {screen()}
    </>
  )
}
