import { handling } from '#people/public'
import { signedUrl } from '#platform/files'
import { writePdf } from '#platform/pdf'
import type { Commit } from '#platform/serve'
import { getSettings } from '#platform/settings'
import { optimistically } from '#platform/writes'
import { depositRoutes } from '#shared/money/bank/deposits'
import { parisDate } from '#shared/platform/format'
import { bankAccountsOf } from '../../accounting/chart'
import type { EntrySource } from '../../accounting/sources'
import { readLedger } from '../../accounting/store'
import { getClubBank } from '../../claims/transfers/bank-details'
import { bounceCheque } from './bounce'
import { describeCheque, listWaiting } from './cheques'
import { slipDocument } from './document'
import { cancelDeposit, makeDeposit } from './slips'
import { getDeposit, listDeposits, type Deposit, type Step } from './store'

function apply(commit: Commit, decide: () => Promise<Step>): Promise<Deposit> {
  return optimistically(async () => {
    const { deposit, writes } = await decide()
    return commit(writes, deposit)
  })
}

export const depositHandlers = (sources: EntrySource[]): ReturnType<typeof handling> =>
  handling(depositRoutes, {
    'GET /api/cheques': async () => {
      const [items, ledger] = await Promise.all([listWaiting(), readLedger()])
      return { items, accounts: bankAccountsOf(ledger) }
    },
    'PUT /api/cheques/{id}': ({ params, body, commit }) =>
      optimistically(async () => commit(...(await describeCheque(sources, params.id, body)))),

    'GET /api/deposits': ({ query }) => listDeposits(query),
    'POST /api/deposits': ({ body, now, commit }) => apply(commit, () => makeDeposit(body, now)),

    'GET /api/deposits/{id}/pdf': async ({ params }) => {
      const deposit = await getDeposit(params.id)
      const [club, bank] = await Promise.all([getSettings(), getClubBank(deposit.accountId)])
      const key = `exports/deposits/${deposit.id}.pdf` as const
      await writePdf(key, slipDocument(deposit, club, bank))
      return { url: await signedUrl(key, { filename: `remise_${deposit.reference}.pdf` }) }
    },

    'POST /api/deposits/{id}/cancel': ({ params, commit }) =>
      apply(commit, async () => cancelDeposit(await getDeposit(params.id))),

    'POST /api/deposits/{id}/cheques/{chequeId}/bounce': ({ params, body, now, commit }) =>
      apply(commit, async () =>
        bounceCheque(sources, await getDeposit(params.id), params.chequeId, body.date ?? parisDate(now), now),
      ),
  })
