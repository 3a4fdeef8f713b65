import { getKeyholders, openerOf, toOpen } from '#life/public'
import { countPendingClaims, countPendingOrders, listWaiting } from '#money/public'
import { getHeadcount } from '#people/public'
import { count } from '#platform/table'
import {
  countFlaggedPreinscriptions,
  countMemberships,
  countWaitingForms,
  currentSeason,
  getCalendar,
} from '#season/public'
import { WARNING_DAYS } from '#shared/life/events/keyholders'
import type { StaffDashboard } from '#shared/office/dashboards/staff'
import { parisDate } from '#shared/platform/format'
import { seasonAt } from '#shared/platform/season'
import { addDays } from '#shared/platform/time'
import { waitingRequests } from '../../privacy/store'

type Counts = StaffDashboard['counts']

export const EVENTS = { index: 'gsi1', pk: 'EVENTS' } as const

async function countDueCheques(month: string): Promise<number> {
  return (await listWaiting()).filter(({ cashOn }) => cashOn.slice(0, 7) <= month).length
}

async function countWaitingPreinscriptions(now: Date): Promise<number> {
  const season = currentSeason(await getCalendar(), now)
  return season < seasonAt(now) ? 0 : countWaitingForms(season)
}

async function countUnopened(now: Date): Promise<number> {
  const [holders, today] = [await getKeyholders(), parisDate(now)]
  if (holders.memberIds.length === 0) return 0
  return (await toOpen(today, addDays(today, WARNING_DAYS), now)).filter((event) => !openerOf(event, holders)).length
}

export async function readCounts(now: Date): Promise<Counts> {
  const counts: Record<keyof Counts, Promise<number>> = {
    activeMembers: countMemberships(seasonAt(now)),
    knownMembers: getHeadcount(),
    upcomingEvents: count({
      ...EVENTS,
      between: [now.toISOString(), '9'],
      filter: 'attribute_not_exists(cancellation)',
    }),
    pendingOrders: countPendingOrders(),
    pendingClaims: countPendingClaims(),
    pendingAccounts: count({ index: 'gsi2', pk: 'ACCOUNTS#pending' }),
    waitingPreinscriptions: countWaitingPreinscriptions(now),
    flaggedPreinscriptions: countFlaggedPreinscriptions(),
    dueCheques: countDueCheques(parisDate(now).slice(0, 7)),
    erasureRequests: waitingRequests().then(({ length }) => length),
    unopenedSessions: countUnopened(now),
  }
  const entries = await Promise.all(Object.entries(counts).map(async ([name, value]) => [name, await value]))
  return Object.fromEntries(entries) as Counts
}
