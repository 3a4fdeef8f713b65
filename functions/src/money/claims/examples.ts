import { png, upload } from '#local/files'
import type { Examples } from '#testing/examples'
import { approveClaim, claimBody, fileClaim } from './fixtures'

export const examples: Examples = {
  'GET /api/me/claims': () => ({}),
  'POST /api/me/claims': () => ({ body: claimBody() }),
  'DELETE /api/me/claims/{id}': async (_, caller) => ({ params: await fileClaim(caller) }),
  'GET /api/claims/{id}/receipt': async (_, caller) => ({
    params: await fileClaim(caller, { uploadId: await upload(caller, 'receipt', png()) }),
  }),
  'GET /api/claims': () => ({ query: { since: '2026-09-01' } }),
  'POST /api/claims/{id}/approve': async ({ admin }) => ({ params: await fileClaim(admin), body: {} }),
  'POST /api/claims/{id}/reject': async ({ admin }) => ({
    params: await fileClaim(admin),
    body: { reason: 'Justificatif illisible' },
  }),
  'POST /api/claims/{id}/reimburse': async ({ admin }) => ({
    params: await approveClaim(admin, await fileClaim(admin)),
    body: {},
  }),
  'DELETE /api/claims/{id}/decision': async ({ admin }) => ({
    params: await approveClaim(admin, await fileClaim(admin)),
  }),
  'DELETE /api/claims/{id}/payment': async ({ admin }) => {
    const params = await approveClaim(admin, await fileClaim(admin))
    return { params: await admin.call('POST /api/claims/{id}/reimburse', { params, body: {} }) }
  },
}
