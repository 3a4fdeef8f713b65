import { serve } from '#people/public'
import { badCursor, conflict, invalid, notFound } from '#platform/errors'
import { enqueue } from '#platform/outbox'
import type { Page } from '#platform/table'
import { readUpload } from '#platform/uploads'
import { isAdmin } from '#shared/platform/roles'
import { importRoutes, type ImportRow } from '#shared/season/imports/imports'
import { invitableIn } from './invitations'
import { planImport } from './plan'
import { readMembersFile } from './read'
import { prepareJob, underWay, undoing } from './run'
import { getJob, saveJob, withStatus } from './store'

/** A Lambda's reply holds 6 MB, its JSON quoted once more. */
const PAGE_BYTES = 3_000_000

function pageOf(rows: ImportRow[], cursor = '0'): Page<ImportRow> {
  if (!/^\d+$/.test(cursor)) throw badCursor()
  const left = rows.slice(Number(cursor))
  let size = 0
  const end = left.findIndex((row) => (size += Buffer.byteLength(JSON.stringify(row))) > PAGE_BYTES)
  return end < 0 ? { items: left } : { items: left.slice(0, end), cursor: String(Number(cursor) + end) }
}

export const handler = serve(importRoutes, {
  'POST /api/imports/preview': async ({ body, caller, now }) => {
    const file = await readMembersFile(await readUpload(caller, body.uploadId), body, now)
    const plan = await planImport(file, now, { changesStaff: isAdmin(caller.roles), enrol: body.enrol })
    return { ...file, ...plan, ...pageOf(plan.rows, body.cursor), invitable: (await invitableIn(plan.steps)).length }
  },

  'POST /api/imports': async ({ body, caller, now, commit }) => {
    const file = await readMembersFile(await readUpload(caller, body.uploadId), body, now)
    if (file.obstacle) throw invalid({ columns: file.obstacle })
    const plan = await planImport(file, now, { changesStaff: isAdmin(caller.roles), enrol: body.enrol })
    if (body.fingerprint && body.fingerprint !== plan.fingerprint)
      throw conflict('stale_preview', "Des membres ont changé depuis l'aperçu. Vérifiez-le, puis importez à nouveau.")
    const { job, writes } = await prepareJob(plan, body.invite, now)
    const replacedId = plan.previous?.finishedAt ? undefined : plan.previous?.id
    const task = job.finishedAt ? [] : [enqueue({ kind: 'import-members', importId: job.id, replacedId })]
    return commit([...writes, ...task], withStatus(job, now))
  },

  'GET /api/imports/latest': async ({ now }) => {
    const job = await getJob()
    return { latest: job ? withStatus(job, now) : null }
  },

  'POST /api/imports/{id}/undo': async ({ params, commit }) => {
    const job = await getJob()
    if (job?.id !== params.id) throw notFound('Seul le dernier import peut être annulé.')
    if (job.enrolled?.undone) return
    await commit(
      [saveJob(job, undoing(job), underWay), enqueue({ kind: 'import-members', importId: job.id })],
      undefined,
    )
  },

  'POST /api/imports/{id}/resume': async ({ params, commit }) => {
    const job = await getJob()
    if (job?.id !== params.id) throw notFound('Import non trouvé')
    await commit([enqueue({ kind: 'import-members', importId: job.id })], undefined)
  },
})
