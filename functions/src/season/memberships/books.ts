import { createPeriod, openLedger, postAll, type Party, type Posting, type Source } from '#money/public'
import type { Member } from '#people/public'
import { tryTransact, type Write } from '#platform/writes'
import { accountFor, CATEGORY_IDS, type Means } from '#shared/money/accounting/accounting-rules'
import { covers, suggestPeriod } from '#shared/money/accounting/periods'
import { cut, formatList, fullName, parisDate } from '#shared/platform/format'
import { firstDayOf, seasonName } from '#shared/platform/season'
import { PAYMENT_MEANS, type PaymentMeans } from '#shared/season/memberships/fees'
import { chargedCents, shareOf, type Membership, type Payment } from './model'
import { saveMembership, savePayment } from './store'

/** A membership as it is to be written, with its member. */
export interface Change {
  member: Member
  before?: Membership
  after: Membership
}

export type NewPayment = Omit<Payment, 'id' | 'status' | 'version'> & { drawer?: string }

interface Movements {
  date: string
  changes: Change[]
  payments?: NewPayment[]
  /** A payment to take out of the books. */
  undone?: Payment
}

// One cheque may pay for several members, so the books know a season's members as one; the detail is kept here.
const partyOf = (season: number): Party => ({ id: `season-${season}`, name: `Adhérents ${seasonName(season)}` })

const meansInBooks = (means: PaymentMeans): Means => (means === 'pass-sport' ? 'voucher' : means)

function heading(what: string, season: number, members: Member[]): { description: string; source: Source } {
  return {
    description: cut(`${what} ${seasonName(season)} : ${formatList(members.map(fullName))}`, 197),
    source: { type: 'membership', id: `${season}/${members[0]?.id}` },
  }
}

/** A fee is income of its season, however early it is paid. */
function charge({ member, before, after }: Change, day: string): Posting[] {
  const amountCents = chargedCents(after) - (before ? chargedCents(before) : 0)
  if (amountCents === 0) return []
  const { season } = after
  const what = amountCents < 0 ? 'Réduction de la cotisation' : 'Cotisation'
  const date = day > firstDayOf(season) ? day : firstDayOf(season)
  const filing = { categoryId: CATEGORY_IDS.fees, party: partyOf(season) }
  return [{ kind: 'receivable', date, amountCents, ...filing, ...heading(what, season, [member]) }]
}

function collect(payment: NewPayment, members: Member[]): Posting {
  const { season, date, amountCents, reference: number, bank, cashOn = date } = payment
  const means = meansInBooks(payment.means)
  const common = { kind: 'collection', date, amountCents, means, party: partyOf(season) } as const
  if (amountCents < 0) {
    const accountId = accountFor(means, 'expense')
    return { ...common, accountId, ...heading('Remboursement de la cotisation', season, members) }
  }
  const drawer = payment.drawer ?? formatList([...new Set(members.map(({ lastName }) => lastName))])
  const cheque = means === 'cheque' ? { number, bank, drawer, cashOn } : undefined
  return { ...common, cheque, ...heading(`${PAYMENT_MEANS[payment.means]}, cotisation`, season, members) }
}

/** Enrolment begins months before a treasurer thinks of next season's books. */
async function openComingPeriods(days: string[], now: Date): Promise<void> {
  for (const day of new Set(days.filter((each) => each >= parisDate(now)))) {
    const ledger = await openLedger(now)
    if (ledger.periods.some((period) => covers(period, day))) continue
    const [writes] = createPeriod(ledger, suggestPeriod(day, ledger.periods))
    if (!(await tryTransact(writes))) return openComingPeriods(days, now)
  }
}

/** The only way a fee changes: memberships, payments and entries for one transaction. Use inside `optimistically`. */
export async function feeWrites({ date, changes, payments = [], undone }: Movements, now: Date): Promise<Write[]> {
  const paidFor = (payment: NewPayment): Member[] =>
    changes.map(({ member }) => member).filter(({ id }) => shareOf(payment, id) !== 0)
  const reversal = (payment: Payment): Posting => ({
    kind: 'reversal',
    entryId: payment.id,
    date,
    ...heading('Paiement annulé, cotisation', payment.season, paidFor(payment)),
  })
  // Payments first: each takes the id of its entry.
  const postings = [
    ...payments.map((payment) => collect(payment, paidFor(payment))),
    ...(undone ? [reversal(undone)] : []),
    ...changes.flatMap((change) => charge(change, date)),
  ]
  await openComingPeriods(
    postings.map((posting) => posting.date),
    now,
  )
  const { entryIds, writes } = await postAll(postings, now)

  const received = payments.map(({ drawer: _drawer, ...payment }, index): Payment => {
    return { ...payment, id: entryIds[index] as string, status: 'received', version: 0 }
  })
  const memberships = changes.map(({ after }) => {
    const added = received.filter((payment) => shareOf(payment, after.memberId) !== 0).map(({ id }) => id)
    return { ...after, paymentIds: [...(after.paymentIds ?? []), ...added] }
  })
  return [
    ...memberships.map(saveMembership),
    ...received.map(savePayment),
    ...(undone ? [savePayment({ ...undone, status: 'cancelled' })] : []),
    ...writes,
  ]
}
