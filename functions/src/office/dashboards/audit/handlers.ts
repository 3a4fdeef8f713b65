import { handling } from '#people/public'
import { listAudit } from '#platform/audit'
import { auditRoutes } from '#shared/office/dashboards/audit'
import { addDays, toInstant } from '#shared/platform/time'
import { actionLabels } from '../../everything'
import { readNames } from './names'

export const auditHandlers = handling(auditRoutes, {
  'GET /api/audit': async ({ query: { from, to, cursor } }) => {
    const page = await listAudit(from && toInstant(from), to && toInstant(addDays(to, 1)), cursor)
    const labels = await actionLabels()
    const { nameOf, holderOf } = await readNames(page.items.flatMap(({ actorId, subjects }) => [actorId, ...subjects]))

    const items = page.items.map((line) => ({
      ...line,
      actor: { id: line.actorId, name: nameOf(line.actorId) ?? line.actorId, memberId: holderOf(line.actorId)?.id },
      // A later release may have dropped the route.
      label: labels.get(line.action) ?? line.action,
      subjects: line.subjects.map((id) => ({ id, name: nameOf(id) })),
    }))
    return { ...page, items }
  },
})
