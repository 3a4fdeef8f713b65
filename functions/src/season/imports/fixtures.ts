import { upload } from '#local/files'
import { queryAll } from '#platform/table'
import type { Member } from '#server/people/records'
import type { Reply } from '#shared/platform/contract'
import type { TestClub } from '#testing/club'

type Latest = Reply<'GET /api/imports/latest'>['latest']

interface Importer {
  /** The request that names a file, once it is uploaded. */
  source: (file: string | Uint8Array, more?: object) => Promise<{ body: { uploadId: string } }>
  preview: (file: string | Uint8Array, more?: object) => Promise<Reply<'POST /api/imports/preview'>>
  /** Once the worker has done what it could. */
  latest: () => Promise<Latest>
  imported: (file: string | Uint8Array, more?: object) => Promise<Latest>
}

/** Imports members as the club's admin. */
export function importer({ admin, stream }: TestClub): Importer {
  const source: Importer['source'] = async (file, more) => ({
    body: { uploadId: await upload(admin, 'sheet', file), ...more },
  })
  const latest: Importer['latest'] = async () => {
    await stream.idle()
    return (await admin.call('GET /api/imports/latest')).latest
  }
  return {
    source,
    latest,
    preview: async (file, more) => admin.call('POST /api/imports/preview', await source(file, more)),
    async imported(file, more) {
      const started = await admin.call('POST /api/imports', await source(file, more))
      return started.total > 0 ? latest() : started
    },
  }
}

export const named = async (start: string): Promise<Member[]> =>
  (await queryAll<Member>({ index: 'gsi1', pk: 'MEMBERS' })).filter(({ lastName }) => lastName.startsWith(start))
