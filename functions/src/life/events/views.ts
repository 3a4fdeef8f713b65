import {
  actsFor,
  ADMINS_KEY,
  isShownTo,
  memberKey,
  nameShownTo,
  type Admins,
  type Caller,
  type Member,
} from '#people/public'
import { byId } from '#platform/lists'
import { getMany, type Item } from '#platform/table'
import type { EventDetail, EventSummary, Participant, Person, PublicEvent } from '#shared/life/events/events'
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
  const memberIds = [event.organiserId, ...(event.openerId ? [event.openerId] : []), ...event.slots.flatMap(everyoneOn)]
  const items = await getMany<Item & Member & Admins>([ADMINS_KEY, ...memberIds.map(memberKey)])
  const members = byId(items.filter(({ entity }) => entity === 'member'))
  const admins = items.find(({ entity }) => entity === 'admins')?.accountIds
  const comments = new Map(records.map(({ slotId, memberId, comment }) => [`${slotId} ${memberId}`, comment]))

  const isShown = (member?: Member): member is Member => member !== undefined && isShownTo(caller, member, now)

  const person = (member?: Member): Person => ({
    name: nameShownTo(caller, member, now),
    isAdmin: isShown(member) && (admins?.has(member.accountId ?? '') ?? false),
  })

  const participants = (slot: Slot): Participant[] =>
    bookingsOf(slot).flatMap((booking, rank) => {
      if (caller.isNewcomer && !actsFor(caller, booking.memberId)) return []
      const member = members.get(booking.memberId)
      // A child's id would show, from one event to the next, where and when they play.
      if (!isShown(member)) return { ...booking, ...person(member), memberId: `${slot.id}-${rank}`, comment: null }
      return { ...booking, ...person(member), comment: comments.get(`${slot.id} ${member.id}`) ?? null }
    })
  const named = (id?: string): Person | null =>
    id && members.has(id) && !caller.isNewcomer ? person(members.get(id)) : null
  return {
    ...event,
    organiser: named(event.organiserId),
    opener: named(event.openerId),
    slots: event.slots.map((slot) => ({ ...memberSlot(slot, caller), participants: participants(slot) })),
  }
}
