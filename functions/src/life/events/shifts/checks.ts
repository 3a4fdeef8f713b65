import { isPresent, namesMember } from '#people/public'
import { leftTo, unchanged, type Checks, type Finding, type Snapshot } from '#platform/checks'
import { put } from '#platform/writes'
import { hasEnded, type ClubEvent } from '../model'
import { eventKey } from '../store'
import { idsOn, volunteersOf } from './model'
import { volunteeringItem, volunteeringKey, type Volunteering } from './store'

function* shifts(club: Snapshot): Iterable<Finding> {
  for (const about of club.all<ClubEvent>('event'))
    for (const shift of about.shifts ?? []) {
      const ids = idsOn(shift)
      if (ids.length > shift.places)
        yield { about, problem: `has ${ids.length} in ${shift.id}, of ${shift.places} places` }
      if (new Set(ids).size < ids.length) yield { about, problem: `lists someone twice in ${shift.id}` }
      for (const id of ids) yield* namesMember(club, about, id, { outlives: hasEnded(shift, club.now) })
    }
}

function* volunteers(club: Snapshot): Iterable<Finding> {
  for (const event of club.all<ClubEvent>('event'))
    for (const memberId of volunteersOf(event).filter((id) => isPresent(club, id))) {
      const item = volunteeringItem({ eventId: event.id, memberId })
      const about = volunteeringKey(item)
      if (!club.at(about)) yield { about, problem: 'is missing', repair: [put(item), unchanged(event, event)] }
    }

  for (const about of club.all<Volunteering>('volunteering'))
    if (!club.at(eventKey(about.eventId)))
      yield { about, problem: 'has lost its event', ...leftTo(club, { kind: 'tidy-bookings', eventId: about.eventId }) }
}

export const checks: Checks = { entities: { volunteering: volunteeringItem }, checks: { shifts, volunteers } }
