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
import type { Booking, EventDetail, EventSummary, Participant, Person } from '#shared/life/events/events'
import { holds } from '#shared/platform/roles'
import { readRegulars, type RegularsOf } from '../groups/members/regulars'
import { bookingsOf, everyoneOn, type BookingRecord, type ClubEvent, type Slot } from './model'

/** Everyone on a slot. A group's members are expected at its séance's first slot, from the day that they join. */
export function attendeesOf(event: ClubEvent, slot: Slot, regularsOf: RegularsOf): Booking[] {
  const regulars = slot === event.slots[0] ? regularsOf(event).filter(({ since }) => since <= slot.endsAt) : []
  return [
    ...regulars.map(({ memberId, absence }): Booking => ({ memberId, status: 'confirmed', isRegular: true, absence })),
    ...bookingsOf(slot).filter(({ memberId }) => !regulars.some((regular) => regular.memberId === memberId)),
  ]
}

function toSlot(event: ClubEvent, slot: Slot, regularsOf: RegularsOf, caller?: Caller): EventSummary['slots'][number] {
  const attendees = attendeesOf(event, slot, regularsOf)
  const confirmedCount = attendees.filter(({ status }) => status === 'confirmed').length
  const mine = attendees.filter(({ memberId }) => caller && actsFor(caller, memberId))
  return { ...slot, confirmedCount, waitingCount: attendees.length - confirmedCount, mine }
}

/** Gives any of these events with its counts and, for a caller, where their family stands. */
export async function readSummaries(events: ClubEvent[], caller?: Caller): Promise<(event: ClubEvent) => EventSummary> {
  const regularsOf = await readRegulars(events, caller?.account.memberIds ?? [])
  return (event) => ({ ...event, slots: event.slots.map((slot) => toSlot(event, slot, regularsOf, caller)) })
}

export const summarise = async (events: ClubEvent[], caller?: Caller): Promise<EventSummary[]> =>
  events.map(await readSummaries(events, caller))

export async function toDetail(
  event: ClubEvent,
  records: BookingRecord[],
  caller: Caller,
  now: Date,
): Promise<EventDetail> {
  const regularsOf = await readRegulars([event], holds(caller.roles, 'coach') ? undefined : caller.account.memberIds)
  const memberIds = [
    ...regularsOf(event).map(({ memberId }) => memberId),
    event.organiserId,
    ...(event.openerId ? [event.openerId] : []),
    ...event.slots.flatMap(everyoneOn),
  ]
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
    attendeesOf(event, slot, regularsOf).flatMap((booking, rank) => {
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
    slots: event.slots.map((slot) => ({
      ...toSlot(event, slot, regularsOf, caller),
      participants: participants(slot),
    })),
  }
}
