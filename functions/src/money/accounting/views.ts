import type { Books, Entry, Summary } from '#shared/money/accounting/accounting'
import { sideOf, type CategoryType } from '#shared/money/accounting/accounting-rules'
import { monthsOf } from '#shared/money/accounting/periods'
import { sum } from '#shared/platform/money'
import { headingsOf } from './chart'
import type { EntryRecord, Line } from './model'
import { net, total, type Statement } from './statement'

export const toView = (entry: EntryRecord): Entry => ({
  ...entry,
  type: sideOf(entry.kind),
  partyName: entry.party?.name,
  hasReceipt: Boolean(entry.receipt),
})

const on = (lines: Line[], ...accounts: string[]): number =>
  total(lines.filter(({ account }) => accounts.includes(account)))

const amountOf = (entries: EntryRecord[]): number => sum(entries.map(({ amountCents }) => amountCents))

function flowsOf(entries: EntryRecord[]): Pick<Summary, 'incomeCents' | 'expenseCents'> {
  const side = (type: CategoryType): number => amountOf(entries.filter(({ kind }) => sideOf(kind) === type))
  return { incomeCents: side('income'), expenseCents: side('expense') }
}

export function summarise({ period, chart, carried, entries }: Statement): Summary {
  const opening = [...carried, ...entries.flatMap(({ kind, lines }) => (kind === 'opening' ? lines : []))]
  const closing = [...carried, ...entries.flatMap(({ lines }) => lines)]
  const flows = flowsOf(entries)
  return {
    ...flows,
    resultCents: flows.incomeCents - flows.expenseCents,
    entryCount: entries.length,
    categories: chart.categories
      .map((each) => ({ ...each, amountCents: amountOf(entries.filter(({ categoryId }) => categoryId === each.id)) }))
      .filter(({ amountCents }) => amountCents !== 0)
      .toSorted((a, b) => b.amountCents - a.amountCents),
    months: monthsOf(period).map((month) => ({
      month,
      ...flowsOf(entries.filter(({ date }) => date.startsWith(month))),
    })),
    balances: chart.accounts
      .map((each) => ({ ...each, openingCents: on(opening, each.id), closingCents: on(closing, each.id) }))
      // Many clubs take no vouchers.
      .filter(
        ({ archived, kind, openingCents, closingCents }) =>
          (!archived && kind !== 'vouchers') || openingCents !== 0 || closingCents !== 0,
      ),
    receivableCents: on(closing, 'receivables'),
    debtCents: 0 - on(closing, 'debts'),
    reservesCents: 0 - on(opening, 'reserves', 'losses', 'surplus', 'deficit'),
  }
}

/** One amount per account, without the reserves, which only mirror the others. */
export function missedOf({ chart, missed }: Statement): Books['missed'] {
  const heading = headingsOf(chart)
  const lines = net((missed ?? []).flatMap(({ account, cents }) => (account === 'reserves' ? [] : { account, cents })))
  return lines.length > 0 ? lines.map(({ account, cents }) => ({ name: heading(account).name, cents })) : undefined
}
