import { getMembers } from '#people/public'
import { membershipsOf } from '#season/public'
import type { PeriodInput } from '#shared/money/accounting/accounting'
import { AGE_GROUPS, ageCategory } from '#shared/people/age-category'
import { seasonAt } from '#shared/platform/season'

export const SEXES = { female: 'Femmes et filles', male: 'Hommes et garçons', unknown: 'Autre ou non précisé' } as const
export type Sex = keyof typeof SEXES

const UNKNOWN_AGE = 'Âge inconnu'

export interface Headcount {
  season: number
  total: number
  previousTotal: number
  /** Those who had no membership the season before. */
  newcomers: number
  bySex: Record<Sex, number>
  /** Youngest first. */
  byAge: { label: string; counts: Record<Sex, number> }[]
  /** Largest first. */
  byPlan: { label: string; count: number }[]
}

/** The season that holds the middle of the period, and so most of it. */
export const seasonOfPeriod = ({ startDate, endDate }: PeriodInput): number =>
  seasonAt(new Date((Date.parse(startDate) + Date.parse(endDate)) / 2))

/** Someone erased since still counts, with no age and no sex. */
export async function readHeadcount(season: number): Promise<Headcount> {
  const [memberships, before] = await Promise.all([membershipsOf(season), membershipsOf(season - 1)])
  const members = await getMembers(memberships.map(({ memberId }) => memberId))
  const people = memberships.map(({ memberId }) => {
    const { gender, birthDate } = members.get(memberId) ?? {}
    const sex: Sex = gender === 'female' || gender === 'male' ? gender : 'unknown'
    return { sex, group: birthDate ? ageCategory(birthDate, season).group : UNKNOWN_AGE }
  })
  const bySex = (some: typeof people): Record<Sex, number> => {
    const counts = { female: 0, male: 0, unknown: 0 }
    for (const { sex } of some) counts[sex]++
    return counts
  }
  const groups = [...AGE_GROUPS, ...(people.some(({ group }) => group === UNKNOWN_AGE) ? [UNKNOWN_AGE] : [])]
  const plans = new Map<string, number>()
  for (const { planName } of memberships) plans.set(planName, (plans.get(planName) ?? 0) + 1)
  const known = new Set(before.map(({ memberId }) => memberId))

  return {
    season,
    total: memberships.length,
    previousTotal: before.length,
    newcomers: memberships.filter(({ memberId }) => !known.has(memberId)).length,
    bySex: bySex(people),
    byAge: groups.map((label) => ({ label, counts: bySex(people.filter(({ group }) => group === label)) })),
    byPlan: [...plans].map(([label, count]) => ({ label, count })).toSorted((a, b) => b.count - a.count),
  }
}
