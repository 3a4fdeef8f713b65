import type { PlanInput } from '#shared/plans'
import type { TeamInput } from '#shared/teams'
import { seedArticles } from './articles'
import type { Cast } from './people'

const PLANS: Omit<PlanInput, 'active'>[] = [
  {
    name: 'Jeunes',
    category: 'youth',
    priceCents: 85_00,
    description: 'De 6 à 16 ans, du premier échange aux premiers tournois.',
    features: ['Licence FFBaD comprise', 'Entraînements encadrés', 'Raquette prêtée, volants fournis'],
  },
  {
    name: 'Adultes loisirs',
    category: 'adult',
    priceCents: 110_00,
    description: "Pour jouer à son rythme, que l'on débute ou non.",
    features: ['Licence FFBaD comprise', 'Trois soirées de jeu libre', 'Une séance encadrée par semaine'],
  },
  {
    name: 'Compétition',
    category: 'competition',
    priceCents: 145_00,
    description: 'Pour progresser et porter les couleurs du club.',
    features: ['Licence FFBaD comprise', 'Entraînement compétiteurs', 'Interclubs et volants plume', 'Jeu libre'],
  },
]

const TEAMS: TeamInput[] = [
  { name: 'Plumeville 1', division: 'Régional 1', description: "L'équipe fanion, qui vise le haut du tableau." },
  { name: 'Plumeville 2', division: 'Départemental 3', description: 'Des anciens et des jeunes formés au club.' },
  { name: 'Plumeville 3', division: 'Départemental 4', description: 'Pour découvrir les interclubs sans pression.' },
  { name: 'Plumes grises', division: 'Vétérans', description: 'Moins de courses, plus de placement.' },
]

export async function seedContent({ admin }: Cast): Promise<void> {
  for (const body of PLANS) await admin.call('POST /api/plans', { body })
  for (const body of TEAMS) await admin.call('POST /api/teams', { body })
  await seedArticles(admin)
}
