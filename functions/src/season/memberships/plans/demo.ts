import type { Cast } from '#server/people/cast'
import type { PlanInput } from '#shared/season/memberships/plans'

const PLANS: Omit<PlanInput, 'active'>[] = [
  {
    name: 'Jeunes',
    category: 'youth',
    priceCents: 85_00,
    maxAge: 17,
    description: 'De 6 à 16 ans, du premier échange aux premiers tournois.',
    features: ['Licence FFBaD comprise', 'Entraînements encadrés', 'Raquette prêtée, volants fournis'],
  },
  {
    name: 'Adultes loisirs',
    category: 'adult',
    priceCents: 110_00,
    minAge: 16,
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

export const rank = 20

export async function seed({ admin }: Cast): Promise<void> {
  for (const body of PLANS) await admin.call('POST /api/plans', { body })
}
