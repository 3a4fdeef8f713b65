import type { ReactNode } from 'react'
import type { Match, MyTeam, Player } from '#shared/life/teams/lineups'
import { LICENCE_STATUSES } from '#shared/season/licences/states'
import { MemberLink } from '../../../../ui/people/member-link'
import { Badge } from '../../../../ui/states'

export interface MatchProps {
  team: MyTeam
  match: Match
}

const GENDERS = { male: 'Homme', female: 'Femme', other: undefined }

interface NameProps {
  team: MyTeam
  player: Player
  /** For staff, the name leads to the member's page. */
  isLinked?: boolean
}

/** A name and, for the captain, what a line-up is built from. */
export function PlayerName({ team, player, isLinked }: NameProps): ReactNode {
  const { rankings, gender, licenceStatus } = player
  const ranks = rankings
    ? `Simple ${rankings.singles ?? 'NC'} · Double ${rankings.doubles ?? 'NC'} · Mixte ${rankings.mixed ?? 'NC'}`
    : 'Licence inconnue'
  const details = [player.id === team.captainId && 'capitaine', gender && GENDERS[gender]?.toLowerCase()].filter(
    Boolean,
  )
  return (
    <span className="player">
      <span>
        <MemberLink id={isLinked ? player.id : undefined}>{player.name}</MemberLink>{' '}
        {details.length > 0 && <span className="muted small">({details.join(', ')})</span>}
      </span>
      {team.canLead && <span className="muted small">{ranks}</span>}
      {licenceStatus && licenceStatus !== 'valid' && (
        <span>
          <Badge tone="yellow">{LICENCE_STATUSES[licenceStatus]}</Badge>
        </span>
      )}
    </span>
  )
}

export function AnswerBadge({ available }: { available?: boolean }): ReactNode {
  if (available === undefined) return <Badge>Sans réponse</Badge>
  return available ? <Badge tone="green">Disponible</Badge> : <Badge tone="red">Pas disponible</Badge>
}

/** Those available first, and those who are not last. */
export function byAnswer({ team, match }: MatchProps): Player[] {
  const rank = ({ id }: Player): number => [true, undefined, false].indexOf(match.answers[id])
  return team.players.toSorted((a, b) => rank(a) - rank(b))
}
