import { actsFor, type Caller } from '#core/caller'
import { ADMINS_KEY, byId, isMinor, memberKey, type Admins, type Member } from '#core/people'
import { getMany, type Item } from '#core/table'
import type { EventDetail, EventSummary, Participant, Person, PublicEvent } from '#shared/events'
import { fullName } from '#shared/format'
import { holds } from '#shared/roles'
import { bookingsOf, everyoneOn, type BookingRecord, type ClubEvent, type Slot } from './model'

function publicSlot({ confirmed, waiting, ...slot }: Slot): PublicEvent['slots'][number] {
  return { ...slot, confirmedCount: confirmed.length, waitingCount: waiting.length }
}

function memberSlot(slot: Slot, caller: Caller): EventSummary['slots'][number] {
  return { ...publicSlot(slot), mine: bookingsOf(slot).filter(({ memberId }) => actsFor(caller, memberId)) }
}

export const toPublic = (event: ClubEvent): PublicEvent => ({ ...event, slots: event.slots.map(publicSlot) })

export const toSummary = (event: ClubEvent, caller: Caller): EventSummary => ({
  ...event,
  slots: event.slots.map((slot) => memberSlot(slot, caller)),
})

export async function toDetail(
  event: ClubEvent,
  records: BookingRecord[],
  caller: Caller,
  now: Date,
): Promise<EventDetail> {
  const memberIds = [event.organiserId, ...event.slots.flatMap(everyoneOn)]
  const items = await getMany<Item & Member & Admins>([ADMINS_KEY, ...memberIds.map(memberKey)])
  const members = byId(items.filter(({ entity }) => entity === 'member'))
  const admins = items.find(({ entity }) => entity === 'admins')?.accountIds
  const comments = new Map(records.map(({ slotId, memberId, comment }) => [`${slotId} ${memberId}`, comment]))

  // Anyone can sign up, so a child is named only to their family and to those who look after them.
  const isShown = (member?: Member): member is Member =>
    member !== undefined && (!isMinor(member, now) || actsFor(caller, member.id) || holds(caller.roles, 'coach'))

  const person = (member?: Member): Person => {
    if (isShown(member)) return { name: fullName(member), isAdmin: admins?.has(member.accountId ?? '') ?? false }
    return { name: member ? 'Jeune du club' : 'Ancien membre', isAdmin: false }
  }

  const participants = (slot: Slot): Participant[] =>
    bookingsOf(slot).map((booking) => {
      const member = members.get(booking.memberId)
      const comment = isShown(member) ? comments.get(`${slot.id} ${member.id}`) : null
      return { ...booking, ...person(member), comment: comment ?? null }
    })

  return {
    ...event,
    organiser: members.has(event.organiserId) ? person(members.get(event.organiserId)) : null,
    slots: event.slots.map((slot) => ({ ...memberSlot(slot, caller), participants: participants(slot) })),
  }
}
