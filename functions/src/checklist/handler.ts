import { actsFor } from '#core/caller'
import { enqueue } from '#core/outbox'
import { getMember } from '#core/people'
import { serve } from '#core/serve'
import { optimistically } from '#core/writes'
import { checklistRoutes } from '#shared/checklist'
import { holds } from '#shared/roles'
import { seasonAt } from '#shared/season'
import { membershipsOf } from '../memberships/store'
import { certificateUrl } from './certificate'
import { ownChecklists, readJoining } from './own'
import { changePapers, notEnrolled, recordOnPaper, requireEnrolled, sign } from './papers'
import { planReminder } from './reminders'
import { readStandings } from './views'

export const handler = serve(checklistRoutes, {
  'GET /api/checklists': async ({ query, now }) => {
    const standings = await readStandings(await membershipsOf(query.season ?? seasonAt(now)), now)
    return { items: standings.map(({ checklist }) => checklist) }
  },
  'PUT /api/members/{id}/checklists/{season}': ({ params, body, commit }) =>
    optimistically(async () => {
      const enrolled = await requireEnrolled(params)
      await commit(
        await changePapers(enrolled, body.version, (papers) => recordOnPaper(papers, enrolled, body)),
        undefined,
      )
    }),

  'POST /api/checklists/reminders/preview': ({ body, now }) => planReminder(body, now),
  'POST /api/checklists/reminders': async ({ body, now, commit }) => {
    const { mailCount, alreadyMailedCount } = await planReminder(body, now)
    const task = enqueue({ kind: 'remind-checklists', ...body, at: now.toISOString() })
    return commit([task], { mailCount, alreadyMailedCount })
  },

  'GET /api/me/checklists': async ({ caller: { account }, now }) => {
    const [items, joining] = await Promise.all([ownChecklists(account, now), readJoining(account, now)])
    return { items, joining }
  },
  'PUT /api/me/members/{id}/checklists/{season}': ({ params, body, caller, now, commit }) =>
    optimistically(async () => {
      if (!actsFor(caller, params.id)) throw notEnrolled()
      const enrolled = await requireEnrolled(params)
      await commit(
        await changePapers(enrolled, body.version, (papers) => sign(papers, enrolled, caller.account, body, now)),
        undefined,
      )
    }),
  'GET /api/members/{id}/checklists/{season}/certificate': async ({ params, caller, now }) => {
    const isFamily = actsFor(caller, params.id)
    if (!isFamily && !holds(caller.roles, 'treasurer', 'secretary')) throw notEnrolled()
    const holder = isFamily ? await getMember(caller.account.memberIds[0]) : undefined
    return { url: await certificateUrl(await requireEnrolled(params), holder, now) }
  },
})
