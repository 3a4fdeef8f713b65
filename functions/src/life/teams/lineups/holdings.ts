import type { Holdings } from '#people/public'
import { optimistically, transact } from '#platform/writes'
import { formatDateTime } from '#shared/platform/format'
import type { Lineup } from '../../events/model'
import { allTeams } from '../store'
import { getRoster, readRosters, saveRoster } from './rosters'
import { listMatches, mapPlayers, namedIn, rewriteLineups } from './store'

const names =
  (memberId: string) =>
  (lineup: Lineup): boolean =>
    namedIn(lineup).includes(memberId)

/** Hands a member's places, captaincies, answers and selections to another, or to nobody. */
async function handOver(fromId: string, intoId?: string): Promise<void> {
  const replace = (id: string): string | undefined => (id === fromId ? intoId : id)
  for (const team of await allTeams())
    await optimistically(async () => {
      const roster = await getRoster(team.id)
      if (!roster.memberIds.includes(fromId)) return
      const memberIds = [...new Set(roster.memberIds.flatMap((id) => replace(id) ?? []))]
      const captainId = roster.captainId && (replace(roster.captainId) ?? null)
      await transact([saveRoster({ ...roster, memberIds, captainId })])
    })
  const matches = (await listMatches()).filter(({ lineups }) => lineups?.some(names(fromId)))
  await rewriteLineups(matches, names(fromId), (lineup) => mapPlayers(lineup, replace))
}

const yesOrNo = (value?: boolean): string => (value === undefined ? 'Sans réponse' : value ? 'Oui' : 'Non')

export const holdings: Holdings = {
  async read(memberId) {
    const [teams, matches] = await Promise.all([allTeams(), listMatches()])
    const rosterOf = await readRosters(teams.map(({ id }) => id))
    return {
      Équipes: teams
        .filter(({ id }) => rosterOf(id).memberIds.includes(memberId))
        .map(({ id, name }) => ({ Équipe: name, Capitaine: yesOrNo(rosterOf(id).captainId === memberId) })),
      Rencontres: matches.flatMap(({ title, startsAt, lineups = [] }) =>
        lineups.filter(names(memberId)).map(({ teamId, answers, pickedIds }) => ({
          Rencontre: title,
          Date: formatDateTime(startsAt),
          Équipe: teams.find(({ id }) => id === teamId)?.name ?? '',
          Disponible: yesOrNo(answers[memberId]),
          'Dans la composition': yesOrNo(pickedIds.includes(memberId)),
        })),
      ),
    }
  },
  merge: handOver,
  erase: ({ memberId }) => handOver(memberId),
}
