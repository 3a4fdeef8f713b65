import type { Caller } from '#core/caller'
import { notFound } from '#core/errors'
import { discardFile, signedUrl } from '#core/files'
import { newId } from '#core/ids'
import { serve, type Commit } from '#core/serve'
import type { Page } from '#core/table'
import { acceptUpload } from '#core/uploads'
import { optimistically } from '#core/writes'
import { claimRoutes, type ClaimView } from '#shared/claims'
import { holds } from '#shared/roles'
import { assertCategory } from '../accounting/categories'
import { readLedger } from '../accounting/store'
import { getPayee } from '../transfers/bank-details'
import { undoDecision, undoReimbursement } from './corrections'
import { approve, assertInNoTransfer, assertStatus, reimburse, reject } from './decisions'
import type { Step } from './step'
import { claimNotFound, getClaim, insertClaim, listClaims, listClaimsOf, removeClaim, type Claim } from './store'
import { toView, viewer } from './views'

const ownMember = (caller: Caller): string => caller.account.memberIds[0]

async function getOwnClaim(id: string, caller: Caller): Promise<Claim> {
  const claim = await getClaim(id)
  if (claim.memberId !== ownMember(caller)) throw claimNotFound()
  return claim
}

const toPage = async (page: Page<Claim>): Promise<Page<ClaimView>> => ({
  ...page,
  items: page.items.map(await viewer(page.items)),
})

function advance(id: string, commit: Commit, decide: (claim: Claim) => Promise<Step> | Step): Promise<ClaimView> {
  return optimistically(async () => {
    const { claim, writes } = await decide(await getClaim(id))
    return commit(writes, await toView(claim))
  })
}

export const handler = serve(claimRoutes, {
  'GET /api/me/claims': async ({ query: { cursor }, caller }) => {
    const listing = listClaimsOf(ownMember(caller), cursor).then(toPage)
    if (cursor) return listing
    const [page, ledger, payee] = await Promise.all([listing, readLedger(), getPayee(ownMember(caller))])
    const categories = ledger.categories.filter(({ type, archived }) => type === 'expense' && !archived)
    return { ...page, categories, bankDetails: payee ?? null }
  },

  'POST /api/me/claims': async ({ body: { uploadId, ...typed }, caller, now, commit }) => {
    await assertCategory(typed.categoryId, 'expense')
    const claim: Claim = {
      ...typed,
      id: newId('clm'),
      memberId: ownMember(caller),
      receipt: uploadId ? await acceptUpload(caller, uploadId, 'receipts', 'uploadId') : undefined,
      status: 'pending',
      submittedAt: now.toISOString(),
    }
    return commit([insertClaim(claim)], await toView(claim))
  },

  'DELETE /api/me/claims/{id}': async ({ params, caller, commit }) => {
    const { receipt } = await optimistically(async () => {
      const claim = await getOwnClaim(params.id, caller)
      assertStatus(claim, 'pending')
      return commit([removeClaim(claim)], claim)
    })
    if (receipt) await discardFile(receipt.key)
  },

  'GET /api/claims/{id}/receipt': async ({ params: { id }, caller }) => {
    const { receipt } = await (holds(caller.roles, 'treasurer') ? getClaim(id) : getOwnClaim(id, caller))
    if (!receipt) throw notFound("Cette note de frais n'a pas de justificatif.")
    return { url: await signedUrl(receipt.key), contentType: receipt.contentType }
  },

  'GET /api/claims': async ({ query }) => toPage(await listClaims(query)),

  'POST /api/claims/{id}/approve': ({ params, body, caller, now, commit }) =>
    advance(params.id, commit, (claim) => approve(claim, body, ownMember(caller), now)),

  'POST /api/claims/{id}/reject': ({ params, body, caller, now, commit }) =>
    advance(params.id, commit, (claim) => reject(claim, body.reason, ownMember(caller), now)),

  'POST /api/claims/{id}/reimburse': ({ params, body, now, commit }) =>
    advance(params.id, commit, (claim) => {
      assertInNoTransfer(claim)
      return reimburse(claim, body, now)
    }),

  'DELETE /api/claims/{id}/decision': ({ params, commit }) => advance(params.id, commit, undoDecision),
  'DELETE /api/claims/{id}/payment': ({ params, commit }) => advance(params.id, commit, undoReimbursement),
})
