import { mend, unindexed, type Checks, type Finding, type Snapshot } from '#platform/checks'
import { totalOf } from '#shared/money/invoices/invoices'
import { checkPosted, type Expected } from '../accounting/posted'
import { checkNumbering } from '../accounting/series'
import type { Invoice } from './model'
import { dayCounter, insertInvoice } from './store'

function expectedOf({ status, totalCents: amountCents, issue, payment }: Invoice): Expected[] {
  const sale: Expected = { id: issue?.entryId, kind: 'receivable', amountCents }
  if (status === 'paid') return [sale, { id: payment?.entryId, kind: 'collection', amountCents }]
  return status === 'sent' ? [sale] : []
}

function* invoices(club: Snapshot): Iterable<Finding> {
  for (const about of club.all<Invoice>('invoice')) {
    const totalCents = totalOf(about.items)
    // Once issued, the total is what the client was sent.
    const repair = about.issue ? undefined : [mend(about, { totalCents })]
    if (totalCents !== about.totalCents)
      yield { about, problem: `totals ${about.totalCents} cents, and its lines ${totalCents}`, repair }
  }
  yield* checkPosted(club, 'invoice', club.all<Invoice>('invoice'), expectedOf)
}

/** Invoices and credit notes share one series a day. */
function* numbers(club: Snapshot): Iterable<Finding> {
  const days = new Map(club.all('invoice-counter').map(({ sk }): [string, string[]] => [sk, []]))
  for (const { number } of club
    .all<Invoice>('invoice')
    .flatMap(({ issue, creditNote }) => [issue ?? [], creditNote ?? []].flat())) {
    const day = number.replace(/^(\d{4})(\d\d)(\d\d).*/, '$1-$2-$3')
    days.set(day, [...(days.get(day) ?? []), number])
  }
  for (const [day, given] of days) yield* checkNumbering(club, dayCounter(day), given)
}

// A PDF that is missing is printed again when asked for, so none is required.
export const checks: Checks = {
  entities: { invoice: insertInvoice, ...unindexed('invoice-counter') },
  checks: { invoices, 'invoice-numbers': numbers },
}
