import { handling } from '#people/public'
import { invalid, staleVersion } from '#platform/errors'
import { newId } from '#platform/ids'
import { optimistically } from '#platform/writes'
import { planRoutes, type ManagedPlan } from '#shared/season/memberships/plans'
import { allPlans, getPlan, insertPlan, removePlan, replacePlan } from './store'

function checked(plan: ManagedPlan): ManagedPlan {
  const { minAge, maxAge } = plan
  if (minAge && maxAge && maxAge < minAge) throw invalid({ maxAge: "L'âge maximum est inférieur à l'âge minimum" })
  return plan
}

export const planHandlers = handling(planRoutes, {
  'GET /api/plans': async () => ({ items: await allPlans() }),

  'POST /api/plans': ({ body, now, commit }) => {
    const plan = { ...body, id: newId('pln'), inUse: false, createdAt: now.toISOString(), version: 1 }
    return commit([insertPlan(checked(plan))], plan)
  },

  'PUT /api/plans/{id}': ({ params, body, commit }) =>
    optimistically(async () => {
      const before = await getPlan(params.id)
      if (before.version !== body.version) throw staleVersion()
      const after = { ...before, ...body, version: before.version + 1 }
      return commit([replacePlan(before, checked(after))], after)
    }),

  'DELETE /api/plans/{id}': async ({ params, commit }) => {
    const { id } = await getPlan(params.id)
    await commit([removePlan(id)], undefined)
  },
})
