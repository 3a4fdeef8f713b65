import { actsFor, getMembers, requireMember, serve, stillMember, type Caller } from '#people/public'
import { forbidden } from '#platform/errors'
import { optimistically } from '#platform/writes'
import { assertMayBook, countClaims } from '#season/public'
import { groupRoutes } from '#shared/life/groups/groups'
import { parisDate } from '#shared/platform/format'
import { holds } from '#shared/platform/roles'
import { lastDayOf, seasonAt } from '#shared/platform/season'
import { attendanceHandlers } from './attendance/handlers'
import { getAbsences, readAbsences, report, saveAbsences } from './members/absences'
import { checkAge, join, leave, planIn, seatsOf } from './members/joining'
import { getRoster, readRosters } from './members/rosters'
import { addGroup, deleteGroup, editGroup } from './timetable/editing'
import { planChange } from './timetable/following'
import { getTimetable, groupIn, timetableUnchanged } from './timetable/store'
import { toGroupDetail, toGroupSummary } from './views'

const isStaff = ({ roles }: Caller): boolean => holds(roles, 'coach', 'secretary')

/** Members act for their own; staff for anyone. */
function authorize(caller: Caller, memberId: string): { asStaff: boolean } {
  if (actsFor(caller, memberId)) return { asStaff: false }
  if (!isStaff(caller)) throw forbidden('Vous ne pouvez agir que pour vous-même et votre famille.')
  return { asStaff: true }
}

export const handler = serve(
  groupRoutes,
  {
    'GET /api/groups': async ({ query, caller, now }) => {
      const { memberIds } = caller.account
      const { groups } = await getTimetable()
      const season = query.season ?? seasonAt(now)
      const [rosterOf, people, absencesOf, formsFor] = await Promise.all([
        readRosters(groups.map(({ id }) => ({ groupId: id, season }))),
        getMembers([...memberIds, ...groups.flatMap(({ coachIds }) => coachIds)]),
        readAbsences(memberIds),
        countClaims(season),
      ])
      return {
        items: groups.map((group) => {
          const roster = rosterOf({ groupId: group.id, season })
          return toGroupSummary(group, roster, formsFor(seatsOf(roster)), people, caller, now)
        }),
        absences: memberIds.flatMap((memberId) =>
          absencesOf(memberId).absences.flatMap((absence) =>
            absence.to < parisDate(now) ? [] : { ...absence, memberId },
          ),
        ),
      }
    },

    'POST /api/groups': ({ body, caller, now, commit }) =>
      optimistically(async () => {
        const { group, writes } = await addGroup(await getTimetable(), body)
        return commit(writes, await toGroupDetail(group, seasonAt(now), caller, now))
      }),

    'GET /api/groups/{id}': async ({ params, query, caller, now }) =>
      toGroupDetail(groupIn(await getTimetable(), params.id), query.season ?? seasonAt(now), caller, now),

    'POST /api/groups/{id}/preview': async ({ params, body, now }) => {
      const timetable = await getTimetable()
      const { group, change } = await editGroup(timetable, groupIn(timetable, params.id), body, now)
      const { steps, toldIds } = await planChange(timetable, group, change, now)
      return { effectiveOn: change.from, seances: steps, told: toldIds.length }
    },

    'PUT /api/groups/{id}': async ({ params, body, caller, now, commit }) => {
      const saved = await optimistically(async () => {
        const timetable = await getTimetable()
        const { group, writes } = await editGroup(timetable, groupIn(timetable, params.id), body, now)
        return commit(writes, group)
      })
      return toGroupDetail(saved, seasonAt(now), caller, now)
    },

    'DELETE /api/groups/{id}': ({ params, now, commit }) =>
      optimistically(async () => {
        const timetable = await getTimetable()
        await commit(await deleteGroup(timetable, groupIn(timetable, params.id), now), undefined)
      }),

    'PUT /api/groups/{id}/members/{memberId}': ({ params: { id, memberId }, body, caller, now, commit }) => {
      const acting = authorize(caller, memberId)
      const season = body.season ?? seasonAt(now)
      return optimistically(async () => {
        const [timetable, roster, member] = await Promise.all([
          getTimetable(),
          getRoster({ groupId: id, season }),
          requireMember(memberId),
        ])
        const group = groupIn(timetable, id)
        const { writes, ...reply } = await join(group, roster, memberId, now, { byStaff: isStaff(caller) })
        if (writes.length === 0) return reply
        if (!isStaff(caller)) {
          checkAge(planIn(group, season), member, season)
          if (timetable.settings.bookingNeedsMembership) await assertMayBook(memberId, lastDayOf(season))
        }
        return commit([timetableUnchanged(timetable), stillMember(memberId), ...writes], reply, acting)
      })
    },

    'DELETE /api/groups/{id}/members/{memberId}': ({ params: { id, memberId }, query, caller, now, commit }) => {
      const acting = authorize(caller, memberId)
      return optimistically(async () => {
        const [timetable, roster] = await Promise.all([
          getTimetable(),
          getRoster({ groupId: id, season: query.season ?? seasonAt(now) }),
        ])
        const writes = await leave(groupIn(timetable, id), roster, memberId, now, acting)
        if (writes.length > 0) await commit([timetableUnchanged(timetable), ...writes], undefined, acting)
      })
    },

    'POST /api/me/absences': ({ body, caller, now, commit }) => {
      const acting = authorize(caller, body.memberId)
      return optimistically(async () => {
        await requireMember(body.memberId)
        const { absence, writes } = await report(body, now)
        return commit([stillMember(body.memberId), ...writes], absence, { ...acting, subjects: [body.memberId] })
      })
    },

    'DELETE /api/me/absences/{memberId}/{id}': ({ params, caller, now, commit }) => {
      const acting = authorize(caller, params.memberId)
      return optimistically(async () => {
        const stored = await getAbsences(params.memberId)
        const others = stored.absences.filter(({ id }) => id !== params.id)
        if (others.length < stored.absences.length) await commit([saveAbsences(stored, others, now)], undefined, acting)
      })
    },
  },
  attendanceHandlers,
)
