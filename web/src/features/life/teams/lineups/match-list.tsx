import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { Match, MyTeam } from '#shared/life/teams/lineups'
import { capitalize, formatSpan, plural } from '#shared/platform/format'
import { PATHS } from '#shared/platform/paths'
import { Badge } from '../../../../ui/states'
import { OwnAnswers } from './availability'
import type { MatchProps } from './player'

function summary({ answers, pickedIds }: Match): string {
  const available = plural(Object.values(answers).filter(Boolean).length, 'disponible')
  return `${available} · ${pickedIds.length > 0 ? plural(pickedIds.length, 'sélectionné') : 'composition à venir'}`
}

export function MatchItem({ team, match }: MatchProps): ReactNode {
  return (
    <li className="stack tight">
      <div>
        <h3>
          <Link to={`${PATHS.myTeams}/${team.id}/matches/${match.id}`}>{match.title}</Link>
        </h3>
        <p className="small">{capitalize(formatSpan(match))}</p>
        {!match.cancellation && <p className="muted small">{summary(match)}</p>}
      </div>
      {match.cancellation ? <Badge tone="red">Annulée</Badge> : <OwnAnswers team={team} match={match} />}
    </li>
  )
}

export function MatchList({ team, matches }: { team: MyTeam; matches: Match[] }): ReactNode {
  if (matches.length === 0) return <p className="muted">Aucune rencontre à venir.</p>
  return (
    <ul className="matches" aria-label="Rencontres">
      {matches.map((match) => (
        <MatchItem key={match.id} team={team} match={match} />
      ))}
    </ul>
  )
}
