import { serve } from '#people/public'
import type { ApiHandler } from '#platform/serve'
import { statementRoutes } from '#shared/money/bank/statements'
import { choosePeriod } from '../accounting/periods'
import type { EntrySource } from '../accounting/sources'
import { openLedger } from '../accounting/store'
import type { DueOwner } from '../dues/owners'
import { duesSource } from '../dues/source'
import { bankAccount } from './accounts'
import { depositHandlers } from './cheques/handlers'
import { importStatement, previewStatement } from './imports'
import { depositLine, enterLine, ignoreLine, matchLine, unmatchLine } from './matching'
import { reconcile } from './reconciliation'
import { removeStatement } from './removal'
import { putBalance } from './store'

export const bankHandler = (sources: EntrySource[], owners: DueOwner[]): ApiHandler =>
  serve(
    statementRoutes,
    {
      'GET /api/bank': async ({ query, now }) => {
        const ledger = await openLedger(now)
        return reconcile(ledger, choosePeriod(ledger, query.periodId, now), bankAccount(ledger, query.accountId).id)
      },

      'POST /api/bank/imports/preview': ({ body, ...request }) => previewStatement(body, request),
      'POST /api/bank/imports': ({ body, ...request }) => importStatement(body, request),
      'DELETE /api/bank/imports/{id}': ({ params, ...request }) => removeStatement(params.id, request),

      'PUT /api/bank/balance': async ({ body, now, commit }) => {
        const { id } = bankAccount(await openLedger(now), body.accountId)
        await commit([putBalance(body)], undefined, { subjects: [id] })
      },

      'PUT /api/bank/lines/{id}/match': ({ params, body, ...request }) => matchLine(owners, params.id, body, request),
      'DELETE /api/bank/lines/{id}/match': ({ params, ...request }) => unmatchLine(owners, params.id, request),
      'POST /api/bank/lines/{id}/entry': ({ params, body, ...request }) => enterLine(params.id, body, request),
      'POST /api/bank/lines/{id}/deposit': ({ params, body, ...request }) =>
        depositLine(params.id, body.chequeIds, request),
      'PUT /api/bank/lines/{id}/ignored': ({ params, body, ...request }) =>
        ignoreLine(params.id, body.ignored, request),
    },
    depositHandlers([...sources, duesSource(owners)]),
  )
