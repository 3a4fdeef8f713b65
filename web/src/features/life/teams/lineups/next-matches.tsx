import { useQuery } from '@tanstack/react-query'
import { useEffect, useId, useState, type ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { PATHS } from '#shared/platform/paths'
import { offline } from '../../../../lib/offline'
import { readOptions } from '../../../../lib/queries'
import { useStore } from '../../../../lib/store'
import { Badge, ErrorBanner } from '../../../../ui/states'
import { MatchItem } from './match-list'
import './lineups.css'

const SHOWN = 3
/** Most members are in no team, so this waits until the screen around it has had the network to itself. */
const DELAY_MS = 1000
const FRESH_MS = 5 * 60_000

/** The family's next matches, to answer for where they stand. Nothing for those who play none. */
export function NextMatches(): ReactNode {
  const titleId = useId()
  const [hasWaited, setWaited] = useState(false)
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), DELAY_MS)
    return () => clearTimeout(timer)
  }, [])
  const isOffline = useStore(offline)
  const { data, error, refetch } = useQuery({
    ...readOptions('GET /api/me/teams'),
    // Those in no team are not asked about again after each booking.
    enabled: ({ state }) => hasWaited && state.data?.items.length !== 0,
    staleTime: FRESH_MS,
  })
  if (!data && !isOffline)
    return <ErrorBanner error={error} failure="Vos rencontres n'ont pas pu être chargées." onRetry={refetch} />

  const fixtures = (data?.items ?? [])
    .filter(({ players }) => players.some(({ isMine }) => isMine))
    .flatMap((team) => team.matches.flatMap((match) => (match.cancellation ? [] : { team, match })))
    .toSorted((a, b) => a.match.startsAt.localeCompare(b.match.startsAt))
  if (fixtures.length === 0) return null
  const unanswered = fixtures.filter(({ team, match }) =>
    team.players.some(({ id, isMine }) => isMine && !(id in match.answers)),
  ).length

  return (
    <section className="card stack tight" aria-labelledby={titleId}>
      <div className="row spread">
        <h2 id={titleId}>Mes rencontres</h2>
        {unanswered > 0 && <Badge tone="yellow">{unanswered} sans réponse</Badge>}
      </div>
      <ul className="matches">
        {fixtures.slice(0, SHOWN).map(({ team, match }) => (
          <MatchItem key={team.id + match.id} team={team} match={match} />
        ))}
      </ul>
      {fixtures.length > SHOWN && <Link to={PATHS.myTeams}>Voir les {fixtures.length} rencontres</Link>}
    </section>
  )
}
