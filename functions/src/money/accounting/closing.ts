import { conflict } from '#platform/errors'
import { enqueue } from '#platform/outbox'
import type { Write } from '#platform/writes'
import { warningsFor } from './loose-ends'
import type { Ledger, PeriodRecord } from './model'
import { openPeriod } from './periods'
import type { EntrySource } from './sources'
import { readStatement, toClosing } from './statement'
import { insertClosing, replacePeriod } from './store'

declare module '#platform/outbox' {
  interface Tasks {
    'send-books': { periodId: string; occasion: Occasion }
  }
}

export type Occasion = 'request' | 'monthly' | 'closing'

/** The period's revision was read before its entries, so an entry written since then outdates these writes. */
export async function closePeriod(
  sources: EntrySource[],
  ledger: Ledger,
  id: string,
  ignoreWarnings: boolean,
  now: Date,
): Promise<[Write[], PeriodRecord]> {
  const period = openPeriod(ledger, id)
  const statement = await readStatement(ledger, period)
  const warnings = ignoreWarnings ? [] : await warningsFor(sources, ledger, statement, now)
  if (warnings.length > 0) throw conflict('closing_warnings', warnings.map(({ message }) => message).join(' '))

  const writes = [
    replacePeriod(period, { isClosed: true, closedAt: now.toISOString() }),
    insertClosing(toClosing(statement)),
    enqueue({ kind: 'send-books', periodId: id, occasion: 'closing' }),
  ]
  return [writes, { ...period, isClosed: true, version: period.version + 1 }]
}
