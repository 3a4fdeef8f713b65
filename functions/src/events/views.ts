import { actsFor, type Caller } from '#core/caller'
import { byId } from '#core/lists'
import { isShownTo, nameShownTo } from '#core/names'
import { ADMINS_KEY, memberKey, type Admins, type Member } from '#core/people'
import { getMany, type Item } from '#core/table'
import type { EventDetail, EventSummary, Participant, Person, PublicEvent } from '#shared/events'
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
    bookingsOf(slot).map((booking) => {
      const member = members.get(booking.memberId)
      const comment = isShown(member) ? comments.get(`${slot.id} ${member.id}`) : null
      return { ...booking, ...person(member), comment: comment ?? null }
    })

  return {
    ...event,
    organiser: members.has(event.organiserId) ? person(members.get(event.organiserId)) : null,
    opener: event.openerId ? person(members.get(event.openerId)) : null,
    slots: event.slots.map((slot) => ({ ...memberSlot(slot, caller), participants: participants(slot) })),
  }
}
