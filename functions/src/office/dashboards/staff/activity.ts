import { bookingsOf, eventKey, type BookingRecord, type ClubEvent } from '#life/public'
import { latestClaims, latestOrders } from '#money/public'
import { getMembers, memberName } from '#people/public'
import { byId } from '#platform/lists'
import { getMany, queryPage } from '#platform/table'
import { COUNTER_SALE, describeLine } from '#shared/money/shop/shop-rules'
import type { Activity } from '#shared/office/dashboards/staff'
import { formatDate } from '#shared/platform/format'

const PER_KIND = 5

type Unnamed = Omit<Activity, 'name'>

async function bookings(): Promise<Unnamed[]> {
  const { items } = await queryPage<BookingRecord>({ index: 'gsi1', pk: 'BOOKINGS', descending: true }, PER_KIND)
  const events = byId(await getMany<ClubEvent>(items.map(({ eventId }) => eventKey(eventId))))
  return items.flatMap(({ eventId, slotId, memberId, bookedAt }): Unnamed[] => {
    const event = events.get(eventId)
    const slot = event?.slots.find(({ id }) => id === slotId)
    const held = slot && bookingsOf(slot).find((booking) => booking.memberId === memberId)
    // The index lags behind a removal, and a failed request can leave a record: the roster decides.
    if (!event || !slot || !held) return []
    const description = `${event.title} du ${formatDate(slot.startsAt)}`
    const status = event.cancellation ? 'cancelled' : held.status
    return [{ id: `${eventId}.${slotId}.${memberId}`, kind: 'booking', at: bookedAt, memberId, description, status }]
  })
}

const orders = async (): Promise<Unnamed[]> =>
  (await latestOrders(PER_KIND)).map((order) => ({
    ...order,
    kind: 'order',
    at: order.createdAt,
    description: order.lines.map(describeLine).join(', '),
    amountCents: order.totalCents,
  }))

const claims = async (): Promise<Unnamed[]> =>
  (await latestClaims(PER_KIND)).map((claim) => ({ ...claim, kind: 'claim', at: claim.submittedAt }))

export async function recentActivity(): Promise<Activity[]> {
  const items = (await Promise.all([bookings(), orders(), claims()])).flat()
  const members = await getMembers(items.map(({ memberId }) => memberId))
  return items
    .map((item) => ({ ...item, name: item.memberId ? memberName(members.get(item.memberId)) : COUNTER_SALE }))
    .toSorted((a, b) => b.at.localeCompare(a.at))
}
