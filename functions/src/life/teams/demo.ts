import type { Cast } from '#server/people/cast'
import type { TeamInput } from '#shared/life/teams/teams'

const TEAMS: TeamInput[] = [
  { name: 'Plumeville 1', division: 'Régional 1', description: "L'équipe fanion, qui vise le haut du tableau." },
  { name: 'Plumeville 2', division: 'Départemental 3', description: 'Des anciens et des jeunes formés au club.' },
  { name: 'Plumeville 3', division: 'Départemental 4', description: 'Pour découvrir les interclubs sans pression.' },
  { name: 'Plumes grises', division: 'Vétérans', description: 'Moins de courses, plus de placement.' },
]

export const rank = 30

export async function seed({ admin }: Cast): Promise<void> {
  for (const body of TEAMS) await admin.call('POST /api/teams', { body })
}
