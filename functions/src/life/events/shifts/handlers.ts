import {
  butCaller,
  getMember,
  getMembers,
  handling,
  memberName,
  notify,
  requireMember,
  stillMember,
} from '#people/public'
import { conflict, invalid, notFound, staleVersion } from '#platform/errors'
import { newId } from '#platform/ids'
import { groupBy } from '#platform/lists'
import type { Message } from '#platform/message'
import { optimistically, type Write } from '#platform/writes'
import { SHIFT_LIMITS, shiftRoutes, type ShiftInput } from '#shared/life/events/shifts'
import { daysBetween, plural } from '#shared/platform/format'
import { sum } from '#shared/platform/money'
import { holds } from '#shared/platform/roles'
import { seasonDays } from '#shared/platform/season'
import { authorize } from '../booking'
import { sameTimes } from '../editing'
import { hasEnded, type ClubEvent } from '../model'
import { getEvent } from '../store'
import { readStints } from './hours'
import { hasBegun, idsOn, without, type Shift } from './model'
import { dropped, placed, removed, retimed, withdrawn } from './notices'
import { saveShift, saveShifts } from './store'

/** How near a shift must be for its organiser to hear of a withdrawal. */
const WARNING_DAYS = 7

interface Place {
  id: string
  shiftId: string
}

async function find({ id, shiftId }: Place): Promise<{ event: ClubEvent; shift?: Shift }> {
  const event = await getEvent(id)
  return { event, shift: event.shifts?.find((each) => each.id === shiftId) }
}

async function read(place: Place): Promise<{ event: ClubEvent; shift: Shift }> {
  const { event, shift } = await find(place)
  if (!shift) throw notFound("Ce poste n'existe plus.")
  return { event, shift }
}

function checkNear(event: ClubEvent, { startsAt, endsAt }: ShiftInput): void {
  if (Math.max(daysBetween(startsAt, event.startsAt), daysBetween(event.endsAt, endsAt)) > SHIFT_LIMITS.days)
    throw invalid({ startsAt: `Un poste se tient à ${SHIFT_LIMITS.days} jours au plus de son événement` })
}

/** Another shift that one of these members holds at the same time, which would count their hours twice. */
const clashOf = ({ shifts = [] }: ClubEvent, shift: Shift, memberIds: string[]): Shift | undefined =>
  shifts
    .filter(({ id, startsAt, endsAt }) => id !== shift.id && startsAt < shift.endsAt && shift.startsAt < endsAt)
    .find((other) => idsOn(other).some((id) => memberIds.includes(id)))

/** Nobody is told of a shift that is over, or whose event is cancelled. */
const tell = (event: ClubEvent, shift: Shift, ids: string[], message: Message, now: Date): Write[] =>
  event.cancellation || hasEnded(shift, now) ? [] : notify(ids, message)

export const shiftHandlers = handling(shiftRoutes, {
  'POST /api/events/{id}/shifts': ({ params, body, commit }) =>
    optimistically(async () => {
      const event = await getEvent(params.id)
      const { shifts = [] } = event
      if (event.templateId ?? event.groupId)
        throw conflict('is_seance', "Une séance des horaires n'a pas de postes : créez un événement à part.")
      if (shifts.length >= SHIFT_LIMITS.shifts)
        throw conflict('too_many_shifts', `Un événement compte au plus ${SHIFT_LIMITS.shifts} postes.`)
      checkNear(event, body)
      const shift = { ...body, id: newId('shf'), volunteers: [], version: 1 }
      return commit(saveShifts(event, [...shifts, shift]), shift)
    }),

  'PUT /api/events/{id}/shifts/{shiftId}': ({ params, body, caller, now, commit }) =>
    optimistically(async () => {
      const { event, shift: before } = await read(params)
      if (body.version !== before.version) throw staleVersion()
      const shift = { ...before, ...body, version: before.version + 1 }
      if (shift.places < shift.volunteers.length)
        throw invalid({ places: `Ce poste compte déjà ${plural(shift.volunteers.length, 'bénévole')}` })
      const isRetimed = !sameTimes(before, shift)
      if (isRetimed) checkNear(event, shift)
      const clash = isRetimed && clashOf(event, shift, idsOn(shift))
      if (clash) throw invalid({ startsAt: `Un de ses bénévoles tient déjà « ${clash.name} » à ce moment` })
      const told = isRetimed ? butCaller(idsOn(shift), caller) : []
      await commit([...saveShift(event, shift), ...tell(event, shift, told, retimed(event, shift), now)], undefined)
    }),

  'DELETE /api/events/{id}/shifts/{shiftId}': ({ params, caller, now, commit }) =>
    optimistically(async () => {
      const { event, shift } = await find(params)
      if (!shift) return
      const others = event.shifts?.filter((each) => each !== shift) ?? []
      const told = tell(event, shift, butCaller(idsOn(shift), caller), dropped(event, shift), now)
      await commit([...saveShifts(event, others), ...told], undefined)
    }),

  'PUT /api/events/{id}/shifts/{shiftId}/volunteers/{memberId}': ({ params, caller, now, commit }) => {
    const { memberId } = params
    const acting = authorize(caller, memberId)
    return optimistically(async () => {
      const [{ event, shift }, { firstName }] = await Promise.all([read(params), requireMember(memberId)])
      if (idsOn(shift).includes(memberId)) return
      const isLate = hasEnded(shift, now)
      if (isLate && !holds(caller.roles, 'coach')) throw conflict('shift_over', 'Ce poste est terminé.')
      if (event.cancellation && !isLate) throw conflict('event_cancelled', 'Cet événement est annulé.')
      if (shift.volunteers.length >= shift.places) throw conflict('shift_full', 'Ce poste est complet.')
      const clash = clashOf(event, shift, [memberId])
      if (clash) throw conflict('shift_overlap', `${firstName} tient déjà « ${clash.name} » à ce moment.`)
      // Staff who place someone mid-shift are noting who is there.
      const joinedAt = hasBegun(shift, now) && !isLate && !acting.asStaff ? now.toISOString() : undefined
      const joined = saveShift(event, { ...shift, volunteers: [...shift.volunteers, { memberId, joinedAt }] })
      const told = tell(event, shift, acting.asStaff ? [memberId] : [], placed(event, shift, firstName), now)
      await commit([...joined, stillMember(memberId), ...told], undefined, acting)
    })
  },

  'DELETE /api/events/{id}/shifts/{shiftId}/volunteers/{memberId}': ({ params, caller, now, commit }) => {
    const { memberId } = params
    const acting = authorize(caller, memberId)
    return optimistically(async () => {
      const [{ event, shift }, member] = await Promise.all([find(params), getMember(memberId)])
      if (!shift || !idsOn(shift).includes(memberId)) return
      if (hasBegun(shift, now) && !holds(caller.roles, 'coach'))
        throw conflict('shift_begun', "Ce poste a commencé : prévenez l'organisateur, qui corrigera vos heures.")
      const isNear = daysBetween(now.toISOString(), shift.startsAt) <= WARNING_DAYS
      const told = acting.asStaff
        ? tell(event, shift, [memberId], removed(event, shift, member?.firstName ?? ''), now)
        : tell(event, shift, isNear ? butCaller([event.organiserId], caller) : [], withdrawn(event, shift), now)
      await commit([...saveShift(event, without(shift, memberId)), ...told], undefined, acting)
    })
  },

  'PUT /api/events/{id}/shifts/{shiftId}/hours/{memberId}': ({ params, body, now, commit }) =>
    optimistically(async () => {
      const { memberId } = params
      const { event, shift } = await read(params)
      if (!idsOn(shift).includes(memberId)) throw notFound("Cette personne n'est plus inscrite à ce poste.")
      if (!hasBegun(shift, now)) throw conflict('shift_ahead', "Ce poste n'a pas encore commencé.")
      const minutes = body.minutes ?? undefined
      const volunteers = shift.volunteers.map((each) => (each.memberId === memberId ? { ...each, minutes } : each))
      await commit(saveShift(event, { ...shift, volunteers }), undefined)
    }),

  'GET /api/volunteer-hours': async ({ query, now }) => {
    const stintsOf = groupBy(await readStints(seasonDays(query.season), now), ({ memberId }) => [memberId])
    const members = await getMembers([...stintsOf.keys()])
    const items = [...stintsOf].map(([id, stints]) => ({
      id,
      name: memberName(members.get(id)),
      shiftCount: stints.length,
      minutes: sum(stints.map(({ minutes }) => minutes)),
    }))
    return { items: items.toSorted((a, b) => b.minutes - a.minutes) }
  },
})
