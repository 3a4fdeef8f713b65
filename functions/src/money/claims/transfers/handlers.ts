import { handling, holderId } from '#people/public'
import { conflict } from '#platform/errors'
import type { Commit } from '#platform/serve'
import { optimistically, type Write } from '#platform/writes'
import { transferRoutes } from '#shared/money/claims/transfers'
import { parisDate } from '#shared/platform/format'
import { chooseBankAccount } from '../../accounting/chart'
import { readLedger } from '../../accounting/store'
import { getPayee, putClubBank, putPayee, removePayee } from './bank-details'
import { announce, assertUpToDate } from './outdated'
import { toSepa } from './sepa'
import { cancelTransfer, confirmTransfer, createTransfer, returnTransfer, waitingClaims } from './steps'
import { getTransfer, listTransfers, type Transfer } from './store'
import { readPayable, toViews } from './views'

function settle(id: string, commit: Commit, decide: (transfer: Transfer) => Promise<Write[]>): Promise<Transfer> {
  return optimistically(async () => {
    const transfer = await getTransfer(id)
    return commit(await decide(transfer), transfer)
  })
}

export const transferHandlers = handling(transferRoutes, {
  'PUT /api/me/bank-details': async ({ body, caller, now, commit }) => {
    const memberId = holderId(caller.account)
    const before = await getPayee(memberId)
    if (before?.iban === body.iban && before.holder === body.holder) return { details: before }
    const details = { ...body, memberId, changedAt: now.toISOString() }
    return commit([putPayee(details), ...(await announce(memberId, details))], { details })
  },

  'DELETE /api/me/bank-details': async ({ caller, commit }) => {
    const memberId = holderId(caller.account)
    if (await getPayee(memberId)) await commit([removePayee(memberId), ...(await announce(memberId))], undefined)
  },

  'PUT /api/transfers/accounts/{id}': async ({ params, body, commit }) => {
    const { id, name } = chooseBankAccount(await readLedger(), params.id)
    return commit([putClubBank(id, body)], { id, name, details: body, version: body.version + 1 })
  },

  'GET /api/transfers': async ({ query }) => {
    const [page, payable] = await Promise.all([listTransfers(query), query.cursor ? undefined : readPayable()])
    return { ...page, payable, items: await toViews(page.items) }
  },

  'POST /api/transfers': ({ body, now, commit }) =>
    optimistically(async () => commit(...(await createTransfer(body, now)))),

  'GET /api/transfers/{id}/file': async ({ params, query }) => {
    const transfer = await getTransfer(params.id)
    const claims = await waitingClaims(transfer)
    if (claims.length < transfer.claimIds.length)
      throw conflict('transfer_settled', "La banque a déjà traité ce fichier : il ne reste plus qu'à le confirmer.")
    await assertUpToDate(transfer, claims)
    return { filename: `virements_${transfer.reference}.xml`, content: toSepa(transfer, claims, query.format) }
  },

  'POST /api/transfers/{id}/confirm': ({ params, body, now, commit }) =>
    settle(params.id, commit, (transfer) =>
      confirmTransfer(transfer, { ...body, paidOn: body.paidOn ?? parisDate(now) }, now),
    ),

  'POST /api/transfers/{id}/refusals': ({ params, body, now, commit }) =>
    settle(params.id, commit, (transfer) => returnTransfer(transfer, body.claimId, now)),

  'POST /api/transfers/{id}/cancel': ({ params, now, commit }) =>
    settle(params.id, commit, (transfer) => cancelTransfer(transfer, now)),
})
