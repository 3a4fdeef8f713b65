import { getMember, type Holdings, type Reader } from '#people/public'
import { Refusal } from '#platform/errors'
import { atVersion, optimistically, remove, transact, type Write } from '#platform/writes'
import { parisDate } from '#shared/platform/format'
import { formatEuros, sum } from '#shared/platform/money'
import { seasonAt, seasonName, seasonOf } from '#shared/platform/season'
import { PAYMENT_MEANS, PAYMENT_STATUSES } from '#shared/season/memberships/fees'
import { feeWrites } from './books'
import { chargedCents, dueCents, receivedCents, shareOf, type Membership, type Payment } from './model'
import { getMembership, membershipKey, membershipsOfMember, paymentsOf, saveMembership, savePayment } from './store'

async function read(memberId: string, reader: Reader): Promise<Record<string, object[]>> {
  const memberships = await membershipsOfMember(memberId)
  return {
    Adhésions: memberships.map((membership) => ({
      Saison: seasonName(membership.season),
      Forfait: membership.planName,
      Prix: formatEuros(membership.priceCents),
      Remise: membership.discount && formatEuros(membership.discount.amountCents),
      'Motif de la remise': membership.discount?.reason,
      Payé: formatEuros(receivedCents(membership)),
      'Reste dû': formatEuros(dueCents(membership)),
      'Annulée le': membership.cancelledAt,
    })),
    'Paiements de cotisation': (await paymentsOf(...memberships)).map((payment) => ({
      Saison: seasonName(payment.season),
      Date: payment.date,
      Moyen: PAYMENT_MEANS[payment.means],
      Montant: formatEuros(shareOf(payment, memberId)),
      ...(reader.isAlone && { Référence: payment.reference, Banque: payment.bank }),
      Motif: payment.reason,
      État: PAYMENT_STATUSES[payment.status],
    })),
  }
}

/** A fee that was only marked as paid stands for the same money as the other record's payments. */
function paidElsewhere({ paidBeforeCents = 0, paymentIds = [] }: Membership, twin: Membership): number {
  return paymentIds.length > 0 ? paidBeforeCents : Math.max(0, paidBeforeCents - Math.max(0, twin.paidCents))
}

/** One person owes one fee. Where the books can no longer give up the other, the two add up, as they do there. */
async function combine(kept: Membership, duplicate: Membership, now: Date): Promise<Write[]> {
  const [main, other] = kept.cancelledAt && !duplicate.cancelledAt ? [duplicate, kept] : [kept, duplicate]
  // Two records of one fee paid elsewhere are one payment.
  const paidBeforeCents = Math.max(paidElsewhere(main, other), paidElsewhere(other, main))
  const gainedCents = paidBeforeCents - (main.paidBeforeCents ?? 0)
  const after = {
    ...main,
    paidBeforeCents,
    memberId: kept.memberId,
    paidCents: main.paidCents + other.paidCents,
    paymentIds: [...new Set([main, other].flatMap(({ paymentIds = [] }) => paymentIds))],
    version: kept.version,
  }
  const before = { ...after, priceCents: main.priceCents + chargedCents(other) + gainedCents }
  // A plan that no club has, so that choosing the real one takes its price again.
  const both = before.priceCents !== main.priceCents && {
    planId: 'merged',
    planName: `${main.planName} + ${other.planName}`,
  }
  const addedUp = [saveMembership({ ...before, ...both })]

  const [member, date] = [await getMember(kept.memberId), parisDate(now)]
  if (!member || main.cancelledAt || main.season < seasonOf(date)) return addedUp
  return feeWrites({ date, changes: [{ member, before, after }] }, now).catch((error: unknown) => {
    if (error instanceof Refusal && error.status < 500) return addedUp
    throw error
  })
}

function reassigned(payment: Payment, fromId: string, intoId: string): Payment {
  const others = payment.shares.filter(({ memberId }) => memberId !== fromId && memberId !== intoId)
  const cents = sum([fromId, intoId].map((id) => shareOf(payment, id)))
  return { ...payment, shares: [...others, { memberId: intoId, cents }] }
}

/** One transaction a season, on what is stored at that moment. */
async function eachSeason(
  memberId: string,
  writesOf: (membership: Membership, payments: Payment[]) => Promise<Write[]> | Write[],
): Promise<void> {
  for (const { season } of await membershipsOfMember(memberId))
    await optimistically(async () => {
      const membership = await getMembership(memberId, season)
      if (membership) await transact(await writesOf(membership, await paymentsOf(membership)))
    })
}

const merge: Holdings['merge'] = (fromId, intoId) =>
  eachSeason(fromId, async (duplicate, payments) => {
    const kept = await getMembership(intoId, duplicate.season)
    return [
      remove(membershipKey(fromId, duplicate.season), atVersion(duplicate.version)),
      ...(kept
        ? await combine(kept, duplicate, new Date())
        : [saveMembership({ ...duplicate, memberId: intoId, version: 0 })]),
      ...payments.map((payment) => savePayment(reassigned(payment, fromId, intoId))),
    ]
  })

/** Amounts stay, since the books count them. Past seasons keep their headcount. */
const erase: Holdings['erase'] = ({ memberId }) =>
  eachSeason(memberId, (membership, payments) => {
    const now = new Date()
    const isOver = membership.season < seasonAt(now)
    const cancelledAt = membership.cancelledAt ?? (isOver ? undefined : now.toISOString())
    const discount = membership.discount && { ...membership.discount, reason: 'Motif effacé' }
    const own = payments.filter(({ shares }) => shares.length === 1)
    return [
      saveMembership({ ...membership, discount, cancelledAt }),
      ...own.map((payment) => savePayment({ ...payment, reference: undefined, bank: undefined, reason: undefined })),
    ]
  })

export const holdings: Holdings = { read, merge, erase }
