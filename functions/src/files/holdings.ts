import { deleteFile } from '#core/files'
import type { Holdings } from '#core/holdings'
import { transact } from '#core/writes'
import { forgetUpload, recentUploads } from './store'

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
