import { conflict, notFound } from '#platform/errors'
import { get, queryAll, type Item, type Key } from '#platform/table'
import { insert, put, remove, update, type Write } from '#platform/writes'
import type { ManagedPlan } from '#shared/season/memberships/plans'

const planKey = (id: string): Key => ({ pk: `PLAN#${id}`, sk: 'PLAN' })

const toItem = (plan: ManagedPlan): ManagedPlan & Item => ({
  ...plan,
  ...planKey(plan.id),
  entity: 'plan',
  gsi1pk: 'PLANS',
  gsi1sk: plan.id,
})

/** Cheapest first. */
export async function allPlans(): Promise<ManagedPlan[]> {
  const plans = await queryAll<ManagedPlan>({ index: 'gsi1', pk: 'PLANS' })
  return plans.sort((a, b) => a.priceCents - b.priceCents)
}

export const activePlans = async (): Promise<ManagedPlan[]> => (await allPlans()).filter(({ active }) => active)

/** Active or not. */
export const findPlan = (id: string): Promise<ManagedPlan | undefined> => get(planKey(id))

export async function getPlan(id: string): Promise<ManagedPlan> {
  const plan = await findPlan(id)
  if (!plan) throw notFound("Ce forfait n'existe pas.")
  return plan
}

export const insertPlan = (plan: ManagedPlan): Write => insert(toItem(plan))

/** `usePlan` leaves the version alone, so that a pre-inscription never makes an admin's form stale. */
export const replacePlan = (before: ManagedPlan, after: ManagedPlan): Write =>
  put(toItem(after), { when: '#version = :version AND #inUse = :inUse', values: { ...before } })

export const removePlan = (id: string): Write =>
  remove(planKey(id), {
    when: 'attribute_not_exists(pk) OR #inUse = :no',
    values: { no: false },
    otherwise: () =>
      conflict('plan_in_use', 'Ce forfait a déjà été choisi : il peut être désactivé, mais pas supprimé.'),
  })

/** Goes in the transaction of whatever refers to the plan; throws `Outdated` unless it is still on offer as it was read. */
export const usePlan = ({ id, version }: ManagedPlan): Write =>
  update(planKey(id), 'SET #inUse = :yes', {
    when: '#active = :yes AND #version = :version',
    values: { yes: true, version },
  })
