import { conflict } from '#core/errors'
import { enqueue } from '#core/outbox'
import type { Write } from '#core/writes'
import type { ClosingWarning } from '#shared/accounting'
import { formatDate, parisDate } from '#shared/format'
import { formatEuros } from '#shared/money'
import type { Ledger, PeriodRecord } from './model'
import { openPeriod } from './periods'
import { readStatement, toClosing, type Statement } from './statement'
import { insertClosing, replacePeriod } from './store'
import { summarise } from './views'

export function warningsFor(ledger: Ledger, statement: Statement, now: Date): ClosingWarning[] {
  const { period } = statement
  const unfinished = parisDate(now) <= period.endDate && {
    code: 'not_over',
    message: `La période court jusqu'au ${formatDate(period.endDate)} : plus aucune écriture, facture, commande ou note de frais ne pourra y être comptée.`,
  }
  const earlier = ledger.periods
    .filter(({ isClosed, endDate }) => !isClosed && endDate < period.startDate)
    .map(({ name }) => ({
      code: 'earlier_open',
      message: `La période « ${name} » est encore ouverte : ce que vous y saisirez ne sera plus reporté, ni dans celle-ci, ni dans les suivantes.`,
    }))
  const overdrawn = summarise(statement)
    .balances.filter(({ closingCents }) => closingCents < 0)
    .map(({ name, closingCents }) => ({
      code: 'negative_balance',
      message: `Le solde de « ${name} » est négatif (${formatEuros(closingCents)}) : manque-t-il son solde de départ ?`,
      path: `/admin/accounting/accounts?period=${period.id}`,
    }))
  return [...(unfinished ? [unfinished] : []), ...earlier, ...overdrawn]
}

/** The period's revision was read before its entries, so an entry written since then outdates these writes. */
export async function closePeriod(
  ledger: Ledger,
  id: string,
  ignoreWarnings: boolean,
  now: Date,
): Promise<[Write[], PeriodRecord]> {
  const period = openPeriod(ledger, id)
  const statement = await readStatement(ledger, period)
  const warnings = ignoreWarnings ? [] : warningsFor(ledger, statement, now)
  if (warnings.length > 0) throw conflict('closing_warnings', warnings.map(({ message }) => message).join(' '))

  const writes = [
    replacePeriod(period, { isClosed: true, closedAt: now.toISOString() }),
    insertClosing(toClosing(statement)),
    enqueue({ kind: 'send-books', periodId: id, occasion: 'closing' }),
  ]
  return [writes, { ...period, isClosed: true, version: period.version + 1 }]
}
