import { holderId, newcomerLimit, serve, takeAllowance, type Caller } from '#people/public'
import { CallerChanged, notFound, Refusal } from '#platform/errors'
import { discardFile, signedUrl } from '#platform/files'
import { newId } from '#platform/ids'
import type { Commit } from '#platform/serve'
import type { Page } from '#platform/table'
import { acceptUpload } from '#platform/uploads'
import { optimistically, type Write } from '#platform/writes'
import { claimRoutes, type ClaimView } from '#shared/money/claims/claims'
import { NEWCOMER_LIMITS } from '#shared/people/newcomers'
import { formatEuros } from '#shared/platform/money'
import { holds } from '#shared/platform/roles'
import { assertCategory } from '../accounting/chart'
import { readLedger } from '../accounting/store'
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
import { getPayee } from './transfers/bank-details'
import { transferHandlers } from './transfers/handlers'
import { toView, viewer } from './views'

async function getOwnClaim(id: string, caller: Caller): Promise<Claim> {
  const claim = await getClaim(id)
  if (claim.memberId !== holderId(caller.account)) throw claimNotFound()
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

export const handler = serve(
  claimRoutes,
  {
    'GET /api/me/claims': async ({ query: { cursor }, caller }) => {
      const listing = listClaimsOf(holderId(caller.account), cursor).then(toPage)
      if (cursor) return listing
      const [page, ledger, payee] = await Promise.all([listing, readLedger(), getPayee(holderId(caller.account))])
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
        memberId: holderId(caller.account),
        receipt: uploadId ? await acceptUpload(caller, uploadId, 'receipts', 'uploadId') : undefined,
        status: 'pending',
        submittedAt: now.toISOString(),
      }
      return optimistically(async () =>
        commit([...(await allowance()), insertClaim(claim)], await toView(claim)),
      ).catch(async (error: unknown) => {
        const isRefused = error instanceof CallerChanged || (error instanceof Refusal && error.status < 500)
        if (isRefused && claim.receipt) await discardFile(claim.receipt.key)
        throw error
      })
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
      advance(params.id, commit, (claim) => approve(claim, body, holderId(caller.account), now)),

    'POST /api/claims/{id}/reject': ({ params, body, caller, now, commit }) =>
      advance(params.id, commit, (claim) => reject(claim, body.reason, holderId(caller.account), now)),

    'POST /api/claims/{id}/reimburse': ({ params, body, now, commit }) =>
      advance(params.id, commit, (claim) => {
        assertInNoTransfer(claim)
        return reimburse(claim, body, now)
      }),

    'DELETE /api/claims/{id}/decision': ({ params, commit }) => advance(params.id, commit, undoDecision),
    'DELETE /api/claims/{id}/payment': ({ params, commit }) => advance(params.id, commit, undoReimbursement),
  },
  transferHandlers,
)
