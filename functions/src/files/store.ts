import { expiresIn, queryAll, type Key } from '#core/table'
import { put, remove, type Write } from '#core/writes'
import type { FilePurpose } from '#shared/file-rules'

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
