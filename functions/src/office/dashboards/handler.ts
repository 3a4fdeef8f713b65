import { toSummary, upcomingEvents, type ClubEvent } from '#life/public'
import { openDuesOf, owedCents } from '#money/public'
import { handling, isComplete, serve } from '#people/public'
import { lazy } from '#platform/env'
import { getMany, type Item } from '#platform/table'
import { familyKeys, familyLicences } from '#season/public'
import { DASHBOARD_LIMITS as LIMITS, memberDashboardRoutes } from '#shared/office/dashboards/member'
import { openapiRoutes } from '#shared/office/dashboards/openapi'
import { daysAfter } from '#shared/platform/format'
import { sum } from '#shared/platform/money'
import { auditHandlers } from './audit/handlers'
import { bookedEventKeys, byStart, nextBookings } from './member/bookings'
import { dossierKeys, toDossiers } from './member/dossiers'
import { describeApi } from './openapi/document'
import { staffDashboardHandlers } from './staff/handlers'

const NEW_FOR_DAYS = 14

export const handler = serve(
  memberDashboardRoutes,
  {
    'GET /api/dashboard': async ({ caller, now }) => {
      const { memberIds } = caller.account
      const [ordinary, special, booked, dues] = await Promise.all([
        upcomingEvents('public', now, LIMITS.sessions + LIMITS.later),
        caller.isNewcomer ? [] : upcomingEvents('members', now, 1 + LIMITS.later),
        bookedEventKeys(caller, now, LIMITS.bookings + 1),
        openDuesOf(memberIds),
      ])
      const items = await getMany<Item & ClubEvent>([
        ...booked,
        ...familyKeys(memberIds),
        ...dossierKeys(memberIds, now),
      ])
      const events = items.filter(({ entity }) => entity === 'event')
      const bookings = nextBookings(events, caller, now)
      const family = await familyLicences(memberIds, now, items)
      const later = [...ordinary.slice(LIMITS.sessions), ...special.slice(1)].toSorted(byStart).slice(0, LIMITS.later)
      return {
        sessions: ordinary.slice(0, LIMITS.sessions).map((event) => toSummary(event, caller)),
        special: special[0] ? toSummary(special[0], caller) : null,
        later: later.map((event) => toSummary(event, caller)),
        bookings: bookings.slice(0, LIMITS.bookings),
        hasMoreBookings: bookings.length > LIMITS.bookings,
        licences: caller.isNewcomer ? [] : family,
        dossiers: toDossiers(items, family, caller.account, now),
        dueCents: sum(dues.map((due) => Math.max(0, owedCents(due)))),
        isNewAccount: caller.account.createdAt > daysAfter(now, -NEW_FOR_DAYS),
        isProfileComplete: family.slice(0, 1).every(isComplete),
      }
    },
  },
  staffDashboardHandlers,
  auditHandlers,
  handling(openapiRoutes, {
    'GET /api/openapi.json': lazy(async () => describeApi((await import('../contract')).allRoutes)),
  }),
)
