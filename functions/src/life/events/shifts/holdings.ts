import type { Holdings } from '#people/public'
import { optimistically, remove, transact } from '#platform/writes'
import { formatMinutes } from '#shared/life/events/shift-rules'
import { formatDateTime } from '#shared/platform/format'
import { hasEnded } from '../model'
import { findEvent, findEvents } from '../store'
import { idsOn, minutesOf, without, type Shift } from './model'
import { saveShifts, volunteeringKey, volunteeringOf } from './store'

async function rewrite(memberId: string, change: (shift: Shift) => Shift): Promise<void> {
  for (const { eventId } of await volunteeringOf(memberId))
    await optimistically(async () => {
      const event = await findEvent(eventId)
      if (event?.shifts) await transact(saveShifts(event, event.shifts.map(change)))
    })
}

const freePlaces = (memberId: string): Promise<void> =>
  rewrite(memberId, (shift) => (hasEnded(shift, new Date()) ? shift : without(shift, memberId)))

export const holdings: Holdings = {
  async read(memberId) {
    const events = await findEvents((await volunteeringOf(memberId)).map(({ eventId }) => eventId))
    const rows = events.flatMap((event) =>
      (event.shifts ?? []).flatMap((shift) =>
        shift.volunteers
          .filter((volunteer) => volunteer.memberId === memberId)
          .map((volunteer) => ({
            Événement: event.title,
            Poste: shift.name,
            Date: formatDateTime(shift.startsAt),
            'Temps compté': formatMinutes(minutesOf(event, shift, volunteer, new Date())),
          })),
      ),
    )
    return { Bénévolat: rows }
  },

  merge: (fromId, intoId) =>
    rewrite(fromId, (shift) => {
      if (idsOn(shift).includes(intoId)) return without(shift, fromId)
      const volunteers = shift.volunteers.map((each) =>
        each.memberId === fromId ? { ...each, memberId: intoId } : each,
      )
      return { ...shift, volunteers }
    }),

  async release(memberIds) {
    for (const memberId of memberIds) await freePlaces(memberId)
  },

  // The hours that were given stay in the club's totals, under a record that no longer has a name.
  async erase({ memberId }) {
    await freePlaces(memberId)
    for (const each of await volunteeringOf(memberId)) await transact([remove(volunteeringKey(each))])
  },
}
