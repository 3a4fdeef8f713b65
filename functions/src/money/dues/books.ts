import type { Member } from '#people/public'
import { conflict, Refusal } from '#platform/errors'
import { byId } from '#platform/lists'
import { enqueue } from '#platform/outbox'
import type { Write } from '#platform/writes'
import { covers, isLocked } from '#shared/money/accounting/periods'
import { parisDate } from '#shared/platform/format'
import type { PeriodRecord } from '../accounting/model'
import { ensurePeriod } from '../accounting/periods'
import { postAll, unpost, type Posting } from '../accounting/posting'
import { readLedger } from '../accounting/store'
import { getOnlineSettings } from '../online/store'
import {
  asGiven,
  comingCents,
  earnedCents,
  isGift,
  owedCents,
  receivedCents,
  shareOf,
  withinDebt,
  writtenOff,
  type Due,
  type Payment,
} from './model'
import { claimPasses } from './passes'
import {
  cancellationOf,
  chargeOf,
  collectionOf,
  deferralOf,
  type NewPayment,
  type Subject,
  type Titles,
} from './postings'
import { debtorsOf, removePayment, saveDue, savePayment } from './store'

declare module '#platform/outbox' {
  interface Tasks {
    /** HelloAsso is to take more on that checkout than is still owed. */
    'stop-instalments': { intentId: number }
    /** What the books count of that HelloAsso order may have changed. */
    'follow-order': { orderId: number; dueId?: string }
    /** That payment by card or by transfer may be one of HelloAsso's: the books count it twice or, once cancelled, not at all. */
    'doubt-filing': { paymentId: string }
  }
}

/** A payment that stops counting. Only a sale noted by mistake is deleted, and leaves no trace. */
export type Undoing = { payment: Payment } & (
  { as: 'cancelled'; date: string } | { as: 'bounced'; reversal: Posting } | { as: 'deleted' }
)

export interface Movement {
  /** Of the entries for what the dues now come to. */
  date: string
  /** As they were read, with their new terms. Every due of a payment below is among them. */
  dues: Due[]
  payments?: NewPayment[]
  undone?: Undoing[]
  /** Gives up whatever is then still owed. */
  writesOff?: boolean
  /** Those who owe, where the caller has read them or is making them. */
  members?: Member[]
  titles?: Titles
  /** The days from and to which their income moves. */
  deferral?: [string, string]
  /** The field that a date is refused on. */
  dateField?: string
}

export interface Booked {
  dues: Due[]
  /** Those that are new or have changed. */
  payments: Payment[]
  writes: Write[]
}

/** Adds a payment's share to a due, or with -1 takes it off. */
function counted(due: Due, payment: Pick<Payment, 'shares' | 'waivedCents' | 'isSale'>, sign: 1 | -1): Due {
  const cents = sign * shareOf(payment, due.id)
  if (cents === 0) return due
  return {
    ...due,
    paidCents: due.paidCents + cents,
    waivedCents: Math.max(0, due.waivedCents + sign * (payment.waivedCents ?? 0)),
    bookedCents: due.bookedCents + (payment.isSale ? cents : 0),
  }
}

/** What the club had kept of something cancelled, and hands back, is not asked for again. A cheque that bounces is. */
function undo(due: Due, { payment, as }: Undoing): Due {
  const kept =
    due.keptIds?.includes(payment.id) && as !== 'bounced' ? Math.min(shareOf(payment, due.id), receivedCents(due)) : 0
  return counted({ ...due, writtenOffCents: due.writtenOffCents + Math.max(0, kept) }, payment, -1)
}

/** A gift, or an order paid at one go, is a single entry, and never goes through the customers' account. */
const isSale = (due: Due, payment: NewPayment): boolean =>
  (isGift(due) && shareOf(payment, due.id) === payment.amountCents) ||
  (due.source.type === 'order' &&
    due.bookedCents === 0 &&
    due.paidCents === 0 &&
    [shareOf(payment, due.id), payment.amountCents].every((cents) => cents > 0 && cents === owedCents(due)))

async function enter(
  postings: Posting[],
  { dues, dateField }: Movement,
  now: Date,
): Promise<[Map<Posting | undefined, string | undefined>, Write[]]> {
  if (postings.length === 0) return [new Map(), []]
  // Enrolment begins months before a treasurer thinks of next season's books.
  if (dues.some(({ earnedFrom }) => earnedFrom))
    for (const day of new Set(postings.map(({ date }) => date))) if (day >= parisDate(now)) await ensurePeriod(day, now)
  const { entryIds, writes } = await postAll(postings, now, dateField)
  return [new Map(postings.map((posting, index) => [posting, entryIds[index]])), writes]
}

async function subjects({ dues, members, titles }: Movement): Promise<(some: Due[]) => Subject> {
  const known = members ? byId(members) : await debtorsOf(dues)
  return (some) => ({
    dues: some as Subject['dues'],
    members: [...new Set(some.flatMap(({ memberId = '' }) => known.get(memberId) ?? []))],
    titles,
  })
}

/** Only HelloAsso moves that money, and what it does is read from it, with its account. */
function assertLeftToHelloAsso({ payments = [], undone = [] }: Movement): void {
  const isTyped = payments.some(({ means, accountId }) => means === 'online' && !accountId)
  if (isTyped || undone.some(({ payment }) => payment.means === 'online'))
    throw conflict(
      'paid_online',
      "Ce paiement a été fait en ligne. Remboursez-le d'abord depuis HelloAsso, et la comptabilité suivra ; ou enregistrez un remboursement par un autre moyen.",
    )
}

function stopInstalments(dues: Due[]): Write[] {
  const exceeded = dues.filter((due) => comingCents(due) > Math.max(0, owedCents(due)))
  const intentIds = new Set(exceeded.flatMap(({ scheduled = {} }) => Object.keys(scheduled)))
  return [...intentIds].map((id) => enqueue({ kind: 'stop-instalments', intentId: Number(id) }))
}

const followOrders = (dues: Due[], payments: Payment[]): Write[] =>
  dues.flatMap(({ id: dueId, onlineOrderId: orderId }) =>
    orderId && payments.some(({ means }) => means !== 'online')
      ? enqueue({ kind: 'follow-order', orderId, dueId })
      : [],
  )

export async function doubtFilings(dues: Due[], payments: Payment[]): Promise<Write[]> {
  const fees = dues.filter(({ source, onlineOrderId }) => source.type === 'membership' && !onlineOrderId)
  const doubted = payments.filter(
    (payment) => ['card', 'transfer'].includes(payment.means) && fees.some(({ id }) => shareOf(payment, id) > 0),
  )
  if (doubted.length === 0 || !(await getOnlineSettings()).since) return []
  return doubted.map(({ id }) => enqueue({ kind: 'doubt-filing', paymentId: id }))
}

/**
 * The only way that a due changes: dues, payments and entries for one transaction. Use inside `optimistically`, and
 * bring each document in line with its due, or let `tell` (./owners) do so.
 */
export async function book(movement: Movement, now: Date): Promise<Booked> {
  assertLeftToHelloAsso(movement)
  const { date, undone = [], writesOff, deferral } = movement
  const payments = (movement.payments ?? []).map((payment) =>
    movement.dues.some((due) => isSale(due, payment)) ? { ...payment, isSale: true } : payment,
  )
  const dues = movement.dues.map((due) => {
    const paid = asGiven(payments.reduce((each, payment) => counted(each, payment, 1), undone.reduce(undo, due)))
    return withinDebt(writesOff && owedCents(paid) > 0 ? writtenOff(paid) : paid)
  })

  const about = await subjects(movement)
  const paidBy = (payment: Pick<Payment, 'shares'>): Subject =>
    about(dues.filter(({ id }) => shareOf(payment, id) !== 0))
  const charges = dues.map((due) => [
    ...(deferral ? deferralOf(about([due]), ...deferral) : []),
    ...chargeOf(about([due]), date),
  ])
  const collections = payments.map((payment) => collectionOf(paidBy(payment), payment))
  const reversals = undone.map((each) => {
    if (each.as === 'cancelled') return cancellationOf(paidBy(each.payment), each.payment, each.date)
    return each.as === 'bounced' ? each.reversal : undefined
  })
  const postings = [...charges.flat(), ...collections, ...reversals.flatMap((each) => each ?? [])]
  const [entryIds, entries] = await enter(postings, movement, now)
  const idOf = (posting?: Posting): string => entryIds.get(posting) as string

  const received = payments.map(({ drawer, reverses, accountId, bankLines, ...payment }, index): Payment => {
    return { ...payment, id: idOf(collections[index]), status: 'received', version: 0 }
  })
  const ended = undone.flatMap(({ payment, as }, index): Payment[] =>
    as === 'deleted'
      ? []
      : [{ ...payment, status: as, cancelledBy: as === 'cancelled' ? idOf(reversals[index]) : undefined }],
  )
  const deleted = undone.flatMap(({ payment, as }) => (as === 'deleted' ? payment : []))
  const stays = (id: string | undefined): boolean => id !== undefined && !deleted.some((payment) => payment.id === id)

  const booked = dues.map((due, index): Due => {
    const own = received.filter((payment) => shareOf(payment, due.id) !== 0)
    const sales = [
      ...own.flatMap(({ id, isSale }) => (isSale ? id : [])),
      ...undone.flatMap(({ payment }, place) =>
        payment.isSale && shareOf(payment, due.id) ? idOf(reversals[place]) : [],
      ),
    ]
    return {
      ...due,
      bookedCents: earnedCents(due),
      isDoubtful: undefined,
      paymentIds: [...due.paymentIds, ...own.map(({ id }) => id)].filter(stays),
      chargeIds: [...due.chargeIds, ...(charges[index] ?? []).map(idOf), ...sales].filter(stays),
    }
  })
  const writes = [
    ...booked.map(saveDue),
    ...[...received, ...ended].map(savePayment),
    ...(await claimPasses(received)),
    ...deleted.map(removePayment),
    ...(await Promise.all(deleted.map(({ id }) => unpost(id)))).flat(),
    ...entries,
    ...stopInstalments(booked),
    ...followOrders(booked, [...received, ...ended]),
    // A payment that another replaces leaves its sum counted.
    ...(await doubtFilings(booked, received.length > 0 ? received : ended)),
  ]
  return { dues: booked, payments: [...received, ...ended], writes }
}

/** What a due pays for now takes place on another day. Entries are made only if that changes its period. */
export async function earnFrom(due: Due, day: string, now: Date): Promise<Booked> {
  const [today, { periods }] = [parisDate(now), await readLedger()]
  const periodOf = (date: string): PeriodRecord | undefined => periods.find((period) => covers(period, date))
  const postable = (date: string): string => {
    const period = periodOf(date)
    return (period ? isLocked(period) : date < today) ? today : date
  }
  const [from, to] = [postable(due.earnedFrom ?? today), postable(day)]
  const moves = due.bookedCents !== 0 && periodOf(from) !== periodOf(to)
  return book({ date: today, dues: [{ ...due, earnedFrom: day }], deferral: moves ? [from, to] : undefined }, now)
}

/** For the worker, which has nobody to tell that today's period is closed. */
export const unlessRefused = (booking: Promise<Booked>): Promise<Booked | undefined> =>
  booking.catch((error: unknown) => {
    if (error instanceof Refusal && error.status < 500) return undefined
    throw error
  })
