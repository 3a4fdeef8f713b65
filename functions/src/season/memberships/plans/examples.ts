import { createPlan, PLAN } from '#server/site/articles/fixtures'
import type { Examples } from '#testing/examples'

export const examples: Examples = {
  'GET /api/plans': () => ({}),
  'POST /api/plans': () => ({ body: PLAN }),
  'PUT /api/plans/{id}': async ({ admin }) => {
    const plan = await createPlan(admin)
    return { params: plan, body: plan }
  },
  'DELETE /api/plans/{id}': async ({ admin }) => ({ params: await createPlan(admin) }),
}
