import type { Holdings } from '#people/public'
import { deleteFile } from '#platform/files'
import { expiresIn, queryAll, type Key } from '#platform/table'
import { put, remove, transact, type Write } from '#platform/writes'
import type { FilePurpose } from '#shared/platform/file-rules'

/** The bucket empties `uploads/` at the midnight that follows a full day. */
const KEPT_DAYS = 3

/** Lets an erasure find a file, since no function may list the bucket. */
export interface Upload {
  key: string
  accountId: string
  purpose: FilePurpose
}

const itemKey = ({ key }: Upload): Key => ({ pk: 'UPLOADS', sk: key })

export const noteUpload = (upload: Upload, now: Date): Write =>
  put({ ...upload, ...itemKey(upload), entity: 'upload', ttl: expiresIn(KEPT_DAYS, now) })

export const recentUploads = (): Promise<Upload[]> => queryAll({ pk: 'UPLOADS' })

export const forgetUpload = (upload: Upload): Write => remove(itemKey(upload))

/** An upload is a passing copy: what was attached is held by its own feature. */
export const holdings: Holdings = {
  read: async () => ({}),
  merge: async () => {},

  // Any spreadsheet may list them. An import that has started no longer needs its own.
  async erase({ account }) {
    for (const upload of await recentUploads()) {
      if (upload.purpose !== 'sheet' && upload.accountId !== account?.id) continue
      await deleteFile(upload.key)
      await transact([forgetUpload(upload)])
    }
  },
}
