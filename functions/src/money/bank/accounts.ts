import { invalid } from '#platform/errors'
import type { MoneyAccount } from '#shared/money/accounting/accounting'
import { addDays } from '#shared/platform/time'
import type { Ledger, PeriodRecord } from '../accounting/model'
import type { Days } from './store'

export function bankAccount({ accounts }: Ledger, id: string): MoneyAccount {
  const account = accounts.find((each) => each.id === id && each.kind === 'bank')
  if (!account) throw invalid({ accountId: "Ce compte bancaire n'existe pas" })
  return account
}

/** A period's days, and those after it that no period covers, so that every line shows under one period. */
export function reachOf({ periods }: Ledger, period: PeriodRecord): Days {
  const next = periods.find(({ startDate }) => startDate > period.endDate)
  return {
    startDate: period.id === periods[0]?.id ? '0000-01-01' : period.startDate,
    endDate: next ? addDays(next.startDate, -1) : '9999-12-31',
  }
}

export const periodShowing = ({ periods }: Ledger, day: string): PeriodRecord =>
  (periods.findLast(({ startDate }) => startDate <= day) ?? periods[0]) as PeriodRecord

/** What closed periods missed goes into the books on the first day after them. */
export function bookingDay(ledger: Ledger, day: string): string {
  const closed = ledger.periods.findLast(({ isClosed }) => isClosed)
  return closed && day <= closed.endDate ? addDays(closed.endDate, 1) : day
}
