import { isPresent, namesMember } from '#people/public'
import { keyOf, leftTo, mend, unchanged, unindexed, type Checks, type Finding, type Snapshot } from '#platform/checks'
import { remove } from '#platform/writes'
import type { ClubEvent } from '../../events/model'
import { eventKey } from '../../events/store'
import { addPresence, isGuest, personKey, sheetKey, type Guest, type Presence, type Sheet } from './store'

function* sheets(club: Snapshot): Iterable<Finding> {
  for (const about of club.all<ClubEvent>('event'))
    if (about.hasAttendance && !club.at(sheetKey(about.id))) yield { about, problem: 'has lost its attendance sheet' }

  for (const sheet of club.all<Sheet>('attendance')) {
    const { eventId, presentIds } = sheet
    const event = club.at<ClubEvent>(eventKey(eventId))
    if (!event) {
      yield { about: sheet, problem: 'has no event', ...leftTo(club, { kind: 'tidy-bookings', eventId }) }
      continue
    }
    if (!event.hasAttendance)
      yield { about: event, problem: 'does not know of its sheet', repair: [mend(event, { hasAttendance: true })] }
    for (const id of presentIds.filter((each) => !isGuest(each) && isPresent(club, each))) {
      const about = personKey(eventId, id)
      if (!club.at(about))
        yield { about, problem: 'is missing', repair: [addPresence(eventId, id), unchanged(sheet, sheet)] }
    }
  }
}

function* presences(club: Snapshot): Iterable<Finding> {
  for (const about of [...club.all<Presence>('presence'), ...club.all<Guest>('guest')]) {
    const eventId = about.pk.slice(eventKey('').pk.length)
    const personId = 'memberId' in about ? about.memberId : about.id
    const sheet = club.at<Sheet>(sheetKey(eventId))
    if (!club.at(eventKey(eventId)))
      yield { about, problem: 'has no event', ...leftTo(club, { kind: 'tidy-bookings', eventId }) }
    else if (!sheet?.presentIds.includes(personId))
      yield { about, problem: 'is not on the sheet', repair: sheet && [remove(keyOf(about)), unchanged(sheet, sheet)] }
    else if (!isGuest(personId)) yield* namesMember(club, about, personId)
  }
}

export const checks: Checks = {
  entities: {
    presence: ({ eventId, memberId }: Presence) => addPresence(eventId, memberId),
    ...unindexed('attendance', 'guest'),
  },
  checks: { sheets, presences },
}
