import { invalid } from '#platform/errors'
import type { Write } from '#platform/writes'
import { formatEuros } from '#shared/platform/money'
import type { Discount } from '#shared/season/memberships/memberships'
import { priceOn } from '#shared/season/memberships/prices'
import type { Membership } from './model'
import { findPlan, usePlan } from './plans/store'

export type Price = Pick<Membership, 'planId' | 'planName' | 'priceCents'>

/** When someone joins, which may give them a mid-season price. */
type Joined = { season: number; date: string }

async function priceOf(
  planId: string | undefined,
  path: string,
  joined?: Joined,
): Promise<{ price: Price; guard: Write }> {
  if (!planId) throw invalid({ [`${path}planId`]: 'Veuillez choisir un forfait' })
  const plan = await findPlan(planId)
  if (!plan?.active) throw invalid({ [`${path}planId`]: "Ce forfait n'est plus proposé" })
  const priceCents = joined ? priceOn(plan, joined.season, joined.date) : plan.priceCents
  return { price: { planId, planName: plan.name, priceCents }, guard: usePlan(plan) }
}

/** The plan already `agreed` keeps its price; another is taken at today's, with a guard for the transaction. */
export async function termsOf(
  { planId, discount }: { planId?: string; discount?: Discount },
  agreed?: Price,
  path = '',
  joined?: Joined,
): Promise<{ terms: Price & { discount?: Discount }; guard?: Write }> {
  const keeps = agreed && (planId ?? agreed.planId) === agreed.planId
  const { price, guard } = keeps ? { price: agreed, guard: undefined } : await priceOf(planId, path, joined)
  const { planName, priceCents } = price
  if (discount && discount.amountCents > priceCents)
    throw invalid({ [`${path}discount.amountCents`]: `La remise dépasse le prix : ${formatEuros(priceCents)}` })
  return { terms: { planId: price.planId, planName, priceCents, discount }, guard }
}
