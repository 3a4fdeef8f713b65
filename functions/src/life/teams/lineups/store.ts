import { queryAll } from '#platform/table'
import { optimistically, transact, type Write } from '#platform/writes'
import type { ClubEvent, Lineup } from '../../events/model'
import { findEvent, replaceEvent } from '../../events/store'

/** The events that a team plays, among those that end after an instant. From an index, which lags. */
export const listMatches = (after = '0'): Promise<ClubEvent[]> =>
  queryAll({ index: 'gsi4', pk: 'MATCHES', between: [after, '9'] })

export const lineupOf = (event: ClubEvent, teamId: string): Lineup | undefined =>
  event.lineups?.find((lineup) => lineup.teamId === teamId)

/** Sets or removes one team's line-up. Fails if anything in the event has changed since it was read. */
export function saveLineup(event: ClubEvent, teamId: string, lineup: Lineup | undefined): Write {
  const others = event.lineups?.filter((each) => each.teamId !== teamId) ?? []
  return replaceEvent(event, { ...event, lineups: lineup ? [...others, lineup] : others })
}

export const namedIn = ({ answers, pickedIds }: Lineup): string[] => [...Object.keys(answers), ...pickedIds]

/** The line-up with each player replaced by another, or by nobody. A player's own answer wins over one handed to them. */
export function mapPlayers(lineup: Lineup, replace: (memberId: string) => string | undefined): Lineup {
  const answers: Lineup['answers'] = {}
  for (const [id, available] of Object.entries(lineup.answers)) {
    const heir = replace(id)
    if (heir) answers[heir] = lineup.answers[heir] ?? available
  }
  const pickedIds = [...new Set(lineup.pickedIds.flatMap((id) => replace(id) ?? []))].filter(
    (id) => answers[id] !== false,
  )
  return { ...lineup, answers, pickedIds, version: lineup.version + 1 }
}

/** Rewrites, one match at a time, the line-ups for which `concerns` holds. A second run takes up what is left. */
export async function rewriteLineups(
  matches: ClubEvent[],
  concerns: (lineup: Lineup) => boolean,
  rewrite: (lineup: Lineup) => Lineup | undefined,
): Promise<void> {
  for (const { id } of matches)
    await optimistically(async () => {
      const event = await findEvent(id)
      if (!event?.lineups?.some(concerns)) return
      const lineups = event.lineups.flatMap((lineup) => (concerns(lineup) ? (rewrite(lineup) ?? []) : lineup))
      await transact([replaceEvent(event, { ...event, lineups })])
    })
}
