import { serve } from '#core/serve'
import { getMany, type Item } from '#core/table'
import { DASHBOARD_LIMITS as LIMITS, dashboardRoutes } from '#shared/dashboard'
import { daysAfter } from '#shared/days'
import type { ClubEvent } from '../events/model'
import { upcomingEvents } from '../events/store'
import { toSummary } from '../events/views'
import { familyKeys, familyLicences } from '../licences/family'
import { isComplete } from '../profile/rules'
import { bookedEventKeys, byStart, nextBookings } from './bookings'
import { dossierKeys, toDossiers } from './dossiers'

const NEW_FOR_DAYS = 14

export const handler = serve(dashboardRoutes, {
  'GET /api/dashboard': async ({ caller, now }) => {
    const { memberIds } = caller.account
    const [ordinary, special, booked] = await Promise.all([
      upcomingEvents('public', now, LIMITS.sessions + LIMITS.later),
      caller.isNewcomer ? [] : upcomingEvents('members', now, 1 + LIMITS.later),
      bookedEventKeys(caller, now, LIMITS.bookings + 1),
    ])
    const items = await getMany<Item & ClubEvent>([...booked, ...familyKeys(memberIds), ...dossierKeys(memberIds, now)])
    const events = items.filter(({ entity }) => entity === 'event')
    const bookings = nextBookings(events, caller, now)
    const family = await familyLicences(memberIds, items)
    const later = [...ordinary.slice(LIMITS.sessions), ...special.slice(1)].toSorted(byStart).slice(0, LIMITS.later)
    return {
      sessions: ordinary.slice(0, LIMITS.sessions).map((event) => toSummary(event, caller)),
      special: special[0] ? toSummary(special[0], caller) : null,
      later: later.map((event) => toSummary(event, caller)),
      bookings: bookings.slice(0, LIMITS.bookings),
      hasMoreBookings: bookings.length > LIMITS.bookings,
      licences: caller.isNewcomer ? [] : family,
      dossiers: toDossiers(items, family, caller.account, now),
      isNewAccount: caller.account.createdAt > daysAfter(now, -NEW_FOR_DAYS),
      isProfileComplete: family.slice(0, 1).every(isComplete),
    }
  },
})
