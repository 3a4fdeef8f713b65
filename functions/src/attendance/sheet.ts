import { byId } from '#core/lists'
import { byName, FORMER_MEMBER } from '#core/names'
import { getMembers, isMinor } from '#core/people'
import type { AttendanceSheet, Attendee } from '#shared/attendance'
import { fullName } from '#shared/format'
import { seasonAt } from '#shared/season'
import { getRecords } from '../checklist/store'
import { pickedFor, type ClubEvent } from '../events/model'
import { getEventWithBookings } from '../events/store'
import { readContacts } from './contacts'
import { isGuest, type Guest, type Sheet } from './store'
import { isOpen } from './ticking'

/** Everyone on the sheet, each under the strongest of their reasons. */
function statuses(event: ClubEvent, presentIds: string[]): Map<string, Attendee['status']> {
  const as = (status: Attendee['status'], ids: string[]): [string, Attendee['status']][] =>
    ids.map((id) => [id, status])
  return new Map([
    ...as('walk-in', presentIds),
    ...as('guest', presentIds.filter(isGuest)),
    ...event.slots.flatMap(({ waiting }) => as('waiting', waiting)),
    ...as('picked', pickedFor(event)),
    ...event.slots.flatMap(({ confirmed }) => as('confirmed', confirmed)),
  ])
}

export async function readSheet(eventId: string, now: Date): Promise<AttendanceSheet> {
  const { event, bookings, items } = await getEventWithBookings(eventId)
  const all = <Value>(wanted: string): Value[] => items.filter(({ entity }) => entity === wanted) as Value[]
  const presentIds = all<Sheet>('attendance')[0]?.presentIds ?? []
  const present = new Set(presentIds)
  const guests = byId(all<Guest>('guest'))
  const comments = new Map(bookings.flatMap(({ memberId, comment }) => (comment ? [[memberId, comment]] : [])))
  const listed = statuses(event, presentIds)
  const members = await getMembers([...listed.keys()].filter((id) => !isGuest(id)))
  const minors = [...members.values()].filter((member) => isMinor(member, now))
  const season = seasonAt(event.startsAt)
  const [contactsOf, recordOf] = await Promise.all([
    readContacts(minors),
    getRecords(minors.map(({ id }) => ({ memberId: id, season }))),
  ])

  function identify(id: string): Pick<Attendee, 'name' | 'isMinor' | 'contacts'> {
    const member = members.get(id)
    if (member) {
      const minor = isMinor(member, now)
      return { name: fullName(member), isMinor: minor, contacts: minor ? contactsOf(member) : [] }
    }
    const { name = isGuest(id) ? 'Invité' : FORMER_MEMBER, phone } = guests.get(id) ?? {}
    return { name, isMinor: false, contacts: phone ? [{ name: 'Numéro donné', phone }] : [] }
  }

  const people = [...listed].map(([id, status]) => ({
    id,
    status,
    isPresent: present.has(id),
    comment: comments.get(id) ?? null,
    leavesAlone: recordOf({ memberId: id, season }).papers?.parental?.leavesAlone ?? null,
    ...identify(id),
  }))
  return { ...event, isOpen: isOpen(event, now), people: people.sort(byName) }
}
