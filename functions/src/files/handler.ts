import { createPresignedPost } from '@aws-sdk/s3-presigned-post'
import { forbidden } from '#core/errors'
import { inBucket, s3, signedUrl } from '#core/files'
import { newId } from '#core/ids'
import { spend } from '#core/quota'
import { serve } from '#core/serve'
import { uploadKey } from '#core/uploads'
import { transact } from '#core/writes'
import { maxBytes } from '#shared/file-rules'
import { fileRoutes } from '#shared/files'
import { holds } from '#shared/roles'
import { noteUpload } from './store'

export const handler = serve(fileRoutes, {
  'POST /api/uploads': async ({ body: { purpose }, caller, now }) => {
    if (purpose === 'image' && !holds(caller.roles, 'secretary')) throw forbidden()
    if (purpose === 'sheet' && caller.roles.length === 0) throw forbidden()
    const id = newId('upl')
    const upload = { key: uploadKey(caller, id), accountId: caller.account.id, purpose }
    await transact([
      spend(caller.isNewcomer ? 'newcomerUploads' : 'uploads', caller.account.id, now),
      noteUpload(upload, now),
    ])
    const form = await createPresignedPost(s3(), {
      ...inBucket(upload.key),
      Conditions: [['content-length-range', 1, maxBytes(purpose)]],
      Expires: 600,
    })
    return { id, ...form }
  },

  // Valid for longer than CloudFront keeps the redirect.
  'GET /api/public/images/{id}': ({ params }) => signedUrl(`images/${params.id}`, { minutes: 30 }),
})
