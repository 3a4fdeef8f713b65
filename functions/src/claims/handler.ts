import { CallerChanged, type Caller } from '#core/caller'
import { notFound, Refusal } from '#core/errors'
import { discardFile, signedUrl } from '#core/files'
import { newId } from '#core/ids'
import { serve, type Commit } from '#core/serve'
import { newcomerLimit, takeAllowance } from '#core/standing'
import type { Page } from '#core/table'
import { acceptUpload } from '#core/uploads'
import { optimistically, type Write } from '#core/writes'
import { claimRoutes, type ClaimView } from '#shared/claims'
import { formatEuros } from '#shared/money'
import { NEWCOMER_LIMITS } from '#shared/newcomers'
import { holds } from '#shared/roles'
import { assertCategory } from '../accounting/categories'
import { readLedger } from '../accounting/store'
import { getPayee } from '../transfers/bank-details'
import { undoDecision, undoReimbursement } from './corrections'
import { approve, assertInNoTransfer, assertStatus, reimburse, reject } from './decisions'
import type { Step } from './step'
import {
  claimNotFound,
  getClaim,
  getClaims,
  insertClaim,
  listClaims,
  listClaimsOf,
  removeClaim,
  type Claim,
} from './store'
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

function allowClaim(accountId: string, id: string, amountCents: number): Promise<Write> {
  const { claimCents, pendingClaims } = NEWCOMER_LIMITS
  if (amountCents > claimCents)
    throw newcomerLimit(`Pour l'instant, une note de frais ne peut pas dépasser ${formatEuros(claimCents)}.`)
  return takeAllowance(accountId, {
    kind: 'claims',
    ref: id,
    limit: pendingClaims,
    stillHeld: async (ids) =>
      [...(await getClaims(ids)).values()].flatMap((claim) => (claim.status === 'pending' ? claim.id : [])),
    refusal: `Vous avez déjà ${pendingClaims} notes de frais en attente.`,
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
    const id = newId('clm')
    const allowance = async (): Promise<Write[]> =>
      caller.isNewcomer ? [await allowClaim(caller.account.id, id, typed.amountCents)] : []

    const claim: Claim = {
      ...typed,
      id,
      memberId: ownMember(caller),
      receipt: uploadId ? await acceptUpload(caller, uploadId, 'receipts', 'uploadId') : undefined,
      status: 'pending',
      submittedAt: now.toISOString(),
    }
    return optimistically(async () => commit([...(await allowance()), insertClaim(claim)], await toView(claim))).catch(
      async (error: unknown) => {
        const isRefused = error instanceof CallerChanged || (error instanceof Refusal && error.status < 500)
        if (isRefused && claim.receipt) await discardFile(claim.receipt.key)
        throw error
      },
    )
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
