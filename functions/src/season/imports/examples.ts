import type { Person } from '#local/client'
import { upload } from '#local/files'
import { createPlan } from '#server/site/articles/fixtures'
import type { TestClub } from '#testing/club'
import type { Examples } from '#testing/examples'

let count = 0

async function aFile({ stream }: TestClub, caller: Person): Promise<{ body: { uploadId: string } }> {
  // One import runs at a time.
  await stream.idle()
  return { body: { uploadId: await upload(caller, 'sheet', `Prénom;Nom\nZoé;Import ${++count}`) } }
}

export const examples: Examples = {
  'POST /api/imports/preview': aFile,
  'POST /api/imports': aFile,
  'GET /api/imports/latest': () => ({}),
  'POST /api/imports/{id}/undo': async (club) => {
    const plans = [{ label: '', planId: (await createPlan(club.admin)).id }]
    const { body } = await aFile(club, club.admin)
    const { id } = await club.admin.call('POST /api/imports', { body: { ...body, enrol: { plans } } })
    await club.stream.idle()
    return { params: { id } }
  },
  'POST /api/imports/{id}/resume': async (club, caller) => {
    const { id } = await caller.call('POST /api/imports', await aFile(club, caller))
    return { params: { id } }
  },
}
