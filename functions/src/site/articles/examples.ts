import { png, upload } from '#local/files'
import type { Examples } from '#testing/examples'
import { ARTICLE, createArticle } from './fixtures'

const anArticle: Examples['GET /api/articles/{slug}'] = async ({ admin }) => ({ params: await createArticle(admin) })

export const examples: Examples = {
  'GET /api/public/articles': () => ({}),
  'GET /api/public/articles/{slug}': anArticle,
  'GET /api/public/articles/{slug}/images/{id}': async ({ admin }) => {
    const { slug } = await createArticle(admin, { imageUploadId: await upload(admin, 'image', png()) })
    const { imageUrl } = await admin.call('GET /api/articles/{slug}', { params: { slug } })
    return { params: { slug, id: imageUrl?.split('/').at(-1) } }
  },
  'GET /api/articles': () => ({}),
  'GET /api/articles/{slug}': anArticle,
  'POST /api/articles': () => ({ body: ARTICLE }),
  'GET /api/admin/articles': () => ({}),
  'GET /api/admin/articles/{id}': anArticle,
  'PUT /api/admin/articles/{id}': async ({ admin }) => {
    const { id, version } = await createArticle(admin)
    return { params: { id }, body: { ...ARTICLE, version } }
  },
  'PUT /api/admin/articles/{id}/publication': async ({ admin }) => ({
    params: await createArticle(admin),
    body: { isPublished: false },
  }),
  'DELETE /api/admin/articles/{id}': anArticle,
}
