import { loginKey, memberKey } from '#core/people'
import { queryAll } from '#core/table'
import { optimistically, remove, transact, tryTransact } from '#core/writes'
import { deleteLogin } from '../accounts/logins'
import { linkedSubs } from '../accounts/store'
import { cancel } from '../events/booking'
import { hasEnded, type BookingRecord } from '../events/model'
import { findEvent, setComment } from '../events/store'
import { getLicence, removeLicence } from '../licences/store'
import { erasePreinscriptionsBy, erasePreinscriptionsOf } from '../preinscriptions/erasure'
import { eraseOrderTextsOf } from '../shop/erasure'

export interface Erased {
  memberId: string
  account?: { id: string; email: string }
}

/** A seat to come goes to the next in line. A past one stays, so that attendance adds up, without its comment. */
function releaseBooking(booking: BookingRecord, now: Date): Promise<void> {
  return optimistically(async () => {
    const event = await findEvent(booking.eventId)
    const slot = event?.slots.find(({ id }) => id === booking.slotId)
    if (event && slot && !hasEnded(slot, now)) await transact(cancel(event, booking, now))
    else if (booking.comment) await tryTransact([setComment(booking, null)])
  })
}

/** Clears what an erased member leaves behind. A second run takes up what is left. */
export async function purgeMember({ memberId, account }: Erased): Promise<void> {
  const { pk } = memberKey(memberId)
  const now = new Date()
  const bookings = await queryAll<BookingRecord>({ index: 'gsi3', pk, prefix: 'BOOKING#', descending: true })
  for (const booking of bookings) await releaseBooking(booking, now)

  await optimistically(async () => {
    const licence = await getLicence(memberId)
    if (licence) await transact(removeLicence(licence))
  })

  await eraseOrderTextsOf(memberId)
  await erasePreinscriptionsOf(memberId)
  if (account) await erasePreinscriptionsBy(account.id, account.email)
}

/** By `sub`, never by address: someone may have signed up with it since. */
export async function deleteLogins(accountId: string, sub?: string): Promise<void> {
  for (const each of new Set([...(await linkedSubs(accountId)), ...(sub ? [sub] : [])])) {
    await deleteLogin(each)
    await transact([remove(loginKey(each))])
  }
}
