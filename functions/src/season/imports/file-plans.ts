import { groupBy } from '#platform/lists'
import { fold } from '#shared/platform/format'
import { MAX_FILE_PLANS, type EnrolChoices, type EnrolmentPreview } from '#shared/season/imports/enrolments'
import type { Plan, PlanCategory } from '#shared/season/memberships/plans'
import { activePlans, findPlan } from '../memberships/plans/store'
import { centsIn, labelOf, type FeeCells } from './fee-cells'

interface Candidate {
  cells: FeeCells
  isMinor: boolean
}

/** `Jeunes` and `JEUNE` are one. */
const keyOf = (name: string): string => fold(name).replace(/s\b/g, '').replaceAll(' ', '')

function usualPrice(label: string, rows: Candidate[]): number | undefined {
  const prices = rows.flatMap(({ cells }) => centsIn(cells.price) ?? centsIn(cells.paid) ?? [])
  const byFrequency = [...groupBy(prices, (cents) => [String(cents)]).values()].sort(
    (a, b) => b.length - a.length || (b[0] ?? 0) - (a[0] ?? 0),
  )
  return centsIn(label) ?? byFrequency[0]?.[0]
}

function categoryOf(label: string, rows: Candidate[]): PlanCategory {
  if (rows.filter(({ isMinor }) => isMinor).length > rows.length / 2) return 'youth'
  return /compet/.test(fold(label)) ? 'competition' : 'adult'
}

/** The only one of that name, or else the only one at that price. */
function suggest(label: string, priceCents: number | undefined, plans: Plan[]): Plan | undefined {
  const namesakes = plans.filter(({ name }) => keyOf(name) === keyOf(label))
  const fitting = namesakes.length === 1 ? namesakes : plans.filter((plan) => plan.priceCents === priceCents)
  return label && fitting.length === 1 ? fitting[0] : undefined
}

/** The club's plans, and the one that each plan of the file stands for, the most frequent first. */
export async function matchPlans(
  rows: Candidate[],
  chosen: EnrolChoices['plans'] = [],
): Promise<{ plans: Plan[]; filePlans: EnrolmentPreview['filePlans'] }> {
  // The index does not list a plan that has just been made.
  const plans = await activePlans()
  for (const { planId } of chosen) {
    const late = planId && !plans.some(({ id }) => id === planId) ? await findPlan(planId) : undefined
    if (late?.active) plans.push(late)
  }
  const groups = [...groupBy(rows, ({ cells }) => [labelOf(cells)])].sort(([, a], [, b]) => b.length - a.length)
  const filePlans = groups.slice(0, MAX_FILE_PLANS).map(([label, group]) => {
    const priceCents = usualPrice(label, group)
    const choice = chosen.find((each) => each.label === label)
    const plan = choice ? plans.find(({ id }) => id === choice.planId) : suggest(label, priceCents, plans)
    return { label, count: group.length, priceCents, category: categoryOf(label, group), planId: plan?.id ?? null }
  })
  return { plans, filePlans }
}
