import { getHeadcount } from '#core/people'
import { serve } from '#core/serve'
import { SETTINGS_KEY, type StoredSettings } from '#core/settings'
import { count, get, queryPage } from '#core/table'
import { DEFAULT_SETTINGS } from '#shared/default-settings'
import { parisDate, seasonOf } from '#shared/format'
import { overviewRoutes, type Overview } from '#shared/overview'
import { countPendingClaims } from '../claims/store'
import { listWaiting } from '../deposits/cheques'
import { countMemberships } from '../memberships/store'
import { activePlans } from '../plans/store'
import { countFlaggedPreinscriptions } from '../preinscriptions/store'
import { waitingRequests } from '../privacy/store'
import { countPendingOrders } from '../shop/store'
import { recentActivity } from './activity'

const EVENTS = { index: 'gsi1', pk: 'EVENTS' } as const

async function countDueCheques(month: string): Promise<number> {
  return (await listWaiting()).filter(({ cashOn }) => cashOn.slice(0, 7) <= month).length
}

async function readCounts(now: Date): Promise<Overview['counts']> {
  const counts: Record<keyof Overview['counts'], Promise<number>> = {
    activeMembers: countMemberships(seasonOf(parisDate(now))),
    knownMembers: getHeadcount(),
    upcomingEvents: count({
      ...EVENTS,
      between: [now.toISOString(), '9'],
      filter: 'attribute_not_exists(cancellation)',
    }),
    pendingOrders: countPendingOrders(),
    pendingClaims: countPendingClaims(),
    pendingAccounts: count({ index: 'gsi2', pk: 'ACCOUNTS#pending' }),
    flaggedPreinscriptions: countFlaggedPreinscriptions(),
    dueCheques: countDueCheques(parisDate(now).slice(0, 7)),
    erasureRequests: waitingRequests().then(({ length }) => length),
  }
  const entries = await Promise.all(Object.entries(counts).map(async ([name, value]) => [name, await value]))
  return Object.fromEntries(entries) as Overview['counts']
}

async function readSetup(): Promise<Pick<Overview, 'setup' | 'settings'>> {
  const [stored, plans, events] = await Promise.all([
    get<StoredSettings>(SETTINGS_KEY),
    activePlans(),
    queryPage(EVENTS, 1),
  ])
  const { name, logoId, email, phone, treasurerEmail, requireApproval } = { ...DEFAULT_SETTINGS, ...stored?.values }
  return {
    setup: {
      identity: name !== DEFAULT_SETTINGS.name,
      logo: logoId !== null,
      contacts: Boolean(email ?? phone),
      plans: plans.length > 0,
      sessions: events.items.length > 0,
      treasurer: treasurerEmail !== null,
    },
    settings: { requireApproval, version: stored?.version ?? 0 },
  }
}

export const handler = serve(overviewRoutes, {
  'GET /api/overview': async ({ now }) => {
    const [counts, activity, setup] = await Promise.all([readCounts(now), recentActivity(), readSetup()])
    return { counts, activity, ...setup }
  },
})
