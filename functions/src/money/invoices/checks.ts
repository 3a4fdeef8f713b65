import { mend, unindexed, type Checks, type Finding, type Snapshot } from '#platform/checks'
import { totalOf } from '#shared/money/invoices/invoices'
import { checkNumbering } from '../accounting/series'
import { checkDocument } from '../dues/checks'
import { shownBalance } from '../dues/owners'
import type { Invoice } from './model'
import { dayCounter, insertInvoice } from './store'

function* invoices(club: Snapshot): Iterable<Finding> {
  for (const about of club.all<Invoice>('invoice')) {
    const totalCents = totalOf(about.items)
    // Once issued, the total is what the client was sent.
    const repair = about.issue ? undefined : [mend(about, { totalCents })]
    if (totalCents !== about.totalCents)
      yield { about, problem: `totals ${about.totalCents} cents, and its lines ${totalCents}`, repair }
    if (!about.issue) continue
    const amountCents = about.status === 'cancelled' ? 0 : about.totalCents
    yield* checkDocument(club, about, { dueId: about.id, amountCents }, shownBalance)
    if (amountCents > 0 && (about.status === 'sent') !== (about.dueCents ?? 0) > 0)
      yield { about, problem: `is ${about.status}, with ${about.dueCents} cents due` }
  }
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
