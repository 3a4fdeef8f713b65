import { memberKey, namesMember, type Member } from '#people/public'
import { leftTo, mend, unindexed, type Checks, type Finding, type Snapshot } from '#platform/checks'
import { groupBy } from '#platform/lists'
import type { Item } from '#platform/table'
import { isLocked } from '#shared/money/accounting/periods'
import { sum } from '#shared/platform/money'
import type { EntryRecord } from '../accounting/model'
import { entryOf, ledgerOf, reversalsOf } from '../accounting/posted'
import { earnedCents, isReservation, owedCents, shareOf, type Due, type Payment } from './model'
import { isOfDue } from './source'
import { dueItem, dueKey, paymentKey } from './store'

function* payments(club: Snapshot): Iterable<Finding> {
  for (const about of club.all<Payment>('payment')) {
    const { id, amountCents, shares, status } = about
    const shared = sum(shares.map(({ cents }) => cents))
    if (shared !== amountCents) yield { about, problem: `is of ${amountCents} cents, and its shares of ${shared}` }
    for (const { dueId } of shares)
      if (!club.at(dueKey(dueId))) yield { about, problem: `pays ${dueId}, which does not exist` }
    if (entryOf(club, id)?.amountCents !== amountCents)
      yield { about, problem: `is not in the books for ${amountCents} cents` }
    const { length } = reversalsOf(club, id).filter((each) => !each.isRefund && reversalsOf(club, each.id).length === 0)
    if (length !== (status === 'received' ? 0 : 1))
      yield { about, problem: `is ${status}, and reversed ${length} times` }
  }
  for (const about of club.all<EntryRecord>('entry').filter(isOfDue)) {
    if (about.means && (!about.reversalOf || about.isRefund) && !club.at(paymentKey(about.id)))
      yield { about, problem: 'has no payment' }
    if (about.categoryId && !club.at(dueKey(about.dueId ?? ''))) yield { about, problem: 'is the income of no due' }
  }
}

function* paid(club: Snapshot): Iterable<Finding> {
  // A sum of damaged payments would be no better than the stored one.
  const canRepair = [...payments(club)].length === 0
  const byDue = groupBy(club.all<Payment>('payment'), ({ shares }) => shares.map(({ dueId }) => dueId))
  for (const about of club.all<Due>('due')) {
    const own = byDue.get(about.id) ?? []
    const paidCents = sum(own.filter(({ status }) => status === 'received').map((each) => shareOf(each, about.id)))
    const paymentIds = own.map(({ id }) => id).toSorted()
    const repair = canRepair ? [mend(about, { paidCents, paymentIds })] : undefined
    if (about.paidCents !== paidCents)
      yield { about, problem: `counts ${about.paidCents} cents as paid, and its payments ${paidCents}`, repair }
    else if (String(about.paymentIds.toSorted()) !== String(paymentIds))
      yield { about, problem: `does not list its payments, [${paymentIds}]`, repair }
  }
}

/** Each category holds what its dues come to. What a closed period holds can no longer be moved. */
function* income(club: Snapshot): Iterable<Finding> {
  const closed = new Set(ledgerOf(club).periods.flatMap((period) => (isLocked(period) ? period.id : [])))
  for (const about of club.all<Due>('due')) {
    const charges = club.where<EntryRecord>('entry', 'dueId', about.id)
    const cents = sum(charges.map(({ amountCents }) => amountCents))
    if (cents === about.bookedCents && cents !== earnedCents(about) && about.source.type === 'order')
      yield {
        about,
        problem: 'was handed over, and is not in the books',
        ...leftTo(club, { kind: 'book-due', dueId: about.id }),
      }
    else if (cents !== earnedCents(about) || cents !== about.bookedCents)
      yield {
        about,
        problem: `comes to ${earnedCents(about)} cents, notes ${about.bookedCents}, and the books count ${cents}`,
      }
    else if (String(charges.map(({ id }) => id).toSorted()) !== String(about.chargeIds.toSorted()))
      yield { about, problem: 'does not list its entries' }
    for (const { id, categoryId, periodId } of charges)
      if (categoryId !== about.categoryId && !closed.has(periodId))
        yield { about, problem: `is filed under ${about.categoryId}, and ${id} under ${categoryId}: refile either` }
  }
}

function* amounts(club: Snapshot): Iterable<Finding> {
  for (const about of club.all<Due>('due')) {
    const { amountCents, waivedCents, writtenOffCents, paidBeforeCents, memberId } = about
    const owed = owedCents(about)
    if (Math.min(waivedCents, amountCents - waivedCents, paidBeforeCents, writtenOffCents * owed) < 0)
      yield {
        about,
        problem: `is of ${amountCents} cents, less ${waivedCents} waived and ${writtenOffCents} written off, which cannot be`,
      }
    if (about.isDoubtful)
      yield {
        about,
        problem: `shows ${-owed} cents to refund, which may have been refunded already: keep or refund them`,
      }
    if (!memberId) continue
    yield* namesMember(club, about, memberId, { outlives: true })
    const member = club.at<Member>(memberKey(memberId))
    if (member?.erasedAt && !member.mergedInto && owed !== 0 && !about.name && !isReservation(about))
      yield {
        about,
        problem: `is not settled with ${memberId}, who was erased: write it off`,
        ...(club.awaits({ kind: 'purge-member' }) && { pending: 'purge-member' as const }),
      }
  }
}

/** What is owed equals account 411, for each third party. Books brought from elsewhere belong to no due. */
function* receivables(club: Snapshot): Iterable<Finding> {
  const isCounted = (entry: EntryRecord): boolean =>
    isOfDue(entry) || Boolean(club.at(paymentKey(entry.reversalOf ?? '')))
  const lines = club
    .all<EntryRecord>('entry')
    .filter(isCounted)
    .flatMap(({ lines }) => lines)
  const booked = groupBy(lines, ({ account, party }) => (account === 'receivables' ? [party?.id] : []))
  const dues = groupBy(club.all<Due>('due'), ({ party }): (string | undefined)[] => [party.id])
  for (const id of new Set([...booked.keys(), ...dues.keys()])) {
    // `income` has checked that what is booked is what each due comes to.
    const owed = sum((dues.get(id) ?? []).map(({ bookedCents, paidCents }) => bookedCents - paidCents))
    const cents = sum((booked.get(id) ?? []).map((line) => line.cents))
    if (owed !== cents)
      yield { about: { pk: 'DUES', sk: String(id) }, problem: `come to ${owed} cents, and account 411 to ${cents}` }
  }
}

/** For a feature's own checks: a document has its due, for its price, and shows that due's balance. */
export function* checkDocument(
  club: Snapshot,
  about: Item,
  { dueId, amountCents }: { dueId: string; amountCents: number },
  balanceOf: (due: Due) => Record<string, number>,
): Iterable<Finding> {
  const due = club.at<Due>(dueKey(dueId))
  if (due?.amountCents !== amountCents)
    return yield { about, problem: `is of ${amountCents} cents, and its due of ${due?.amountCents ?? 'none'}` }
  const balance = balanceOf(due)
  const wrong = Object.keys(balance).filter((name) => (about[name as keyof Item] ?? 0) !== balance[name])
  if (wrong.length === 0) return
  const repair = [...paid(club)].length === 0 ? [mend(about, balance)] : undefined
  yield { about, problem: `does not show the ${wrong.join(' and ')} of its due`, repair }
}

export const checks: Checks = {
  entities: { due: dueItem, ...unindexed('payment', 'pass') },
  checks: { payments, 'dues-paid': paid, 'dues-income': income, 'dues-amounts': amounts, receivables },
}
