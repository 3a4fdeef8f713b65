import type { PlanCategory } from '#shared/season/memberships/plans'
import type { Tone } from '../../../../ui/states'

export const CATEGORY_NAMES: Record<PlanCategory, string> = {
  youth: 'Jeunes',
  adult: 'Adultes',
  competition: 'Compétition',
}

export const CATEGORY_TONES: Record<PlanCategory, Tone> = { youth: 'purple', adult: 'blue', competition: 'green' }
