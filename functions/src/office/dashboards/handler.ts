import { readSummaries, upcomingEvents, type ClubEvent } from '#life/public'
import { openDuesOf, toAskCents } from '#money/public'
import { handling, isComplete, serve, type Member } from '#people/public'
import { lazy } from '#platform/env'
import { getMany, type Item } from '#platform/table'
import { familyKeys, familyLicences, openRenewal } from '#season/public'
import { DASHBOARD_LIMITS as LIMITS, memberDashboardRoutes } from '#shared/office/dashboards/member'
import { openapiRoutes } from '#shared/office/dashboards/openapi'
import { daysAfter } from '#shared/platform/format'
import { sum } from '#shared/platform/money'
import { memberPageHandlers } from '../member-page/handlers'
import { auditHandlers } from './audit/handlers'
import { bookedEventKeys, byStart, isForFamily, nextBookings } from './member/bookings'
import { dossierKeys, toDossiers } from './member/dossiers'
import { describeApi } from './openapi/document'
import { staffDashboardHandlers } from './staff/handlers'

const NEW_FOR_DAYS = 14

/** Enough to fill the dashboard once other people's séances are left out. */
const EVENTS_READ = 3 * (LIMITS.sessions + LIMITS.later)

export const handler = serve(
  memberDashboardRoutes,
  {
    'GET /api/dashboard': async ({ caller, now }) => {
      const { memberIds } = caller.account
      const [upcoming, special, booked, dues, renewal] = await Promise.all([
        upcomingEvents('public', now, EVENTS_READ),
        caller.isNewcomer ? [] : upcomingEvents('members', now, 1 + LIMITS.later),
        bookedEventKeys(caller, now, LIMITS.bookings + 1),
        openDuesOf(memberIds),
        openRenewal(caller.account, now),
      ])
      const items = await getMany<Item & ClubEvent & Member>([
        ...booked.keys,
        ...familyKeys(memberIds),
        ...dossierKeys(memberIds, now),
      ])
      const events = items.filter(({ entity }) => entity === 'event')
      const toSummary = await readSummaries([...events, ...upcoming, ...special], caller)
      const members = items.filter(({ entity }) => entity === 'member')
      const ordinary = upcoming.filter((event) => isForFamily(toSummary(event), members, caller))
      const bookings = nextBookings(events.map(toSummary), now)
      const family = await familyLicences(memberIds, now, items)
      const later = [...ordinary.slice(LIMITS.sessions), ...special.slice(1)].toSorted(byStart).slice(0, LIMITS.later)
      return {
        sessions: ordinary.slice(0, LIMITS.sessions).map(toSummary),
        special: special[0] ? toSummary(special[0]) : null,
        later: later.map(toSummary),
        bookings: bookings.slice(0, LIMITS.bookings),
        hasMoreBookings: booked.hasMore || bookings.length > LIMITS.bookings,
        licences: caller.isNewcomer ? [] : family,
        dossiers: toDossiers(items, family, caller.account, now),
        renewal,
        dueCents: sum(dues.map(toAskCents)),
        isNewAccount: caller.account.createdAt > daysAfter(now, -NEW_FOR_DAYS),
        isProfileComplete: family.slice(0, 1).every(isComplete),
      }
    },
  },
  staffDashboardHandlers,
  memberPageHandlers,
  auditHandlers,
  handling(openapiRoutes, {
    'GET /api/openapi.json': lazy(async () => describeApi((await import('../contract')).allRoutes)),
  }),
)
