import { listAudit } from '#core/audit'
import { serve } from '#core/serve'
import { auditRoutes } from '#shared/audit'
import { allRoutes } from '#shared/contract'
import { addDays, toInstant } from '#shared/time'
import { readNames } from './names'

const labels = new Map(allRoutes.map(({ key, label }) => [key, label]))

export const handler = serve(auditRoutes, {
  'GET /api/audit': async ({ query: { from, to, cursor } }) => {
    const page = await listAudit(from && toInstant(from), to && toInstant(addDays(to, 1)), cursor)
    const nameOf = await readNames(page.items.flatMap(({ actorId, subjects }) => [actorId, ...subjects]))
    const items = page.items.map((line) => ({
      ...line,
      actor: { id: line.actorId, name: nameOf(line.actorId) ?? line.actorId },
      // A later release may have dropped the route.
      label: labels.get(line.action) ?? line.action,
      subjects: line.subjects.map((id) => ({ id, name: nameOf(id) })),
    }))
    return { ...page, items }
  },
})
