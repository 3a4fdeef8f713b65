import { getHeadcount } from '#core/people'
import { SETTINGS_KEY, type StoredSettings } from '#core/settings'
import { get, queryPage } from '#core/table'
import { DEFAULT_SETTINGS } from '#shared/default-settings'
import type { Overview } from '#shared/overview'
import { seasonAt } from '#shared/season'
import { getJob } from '../imports/store'
import { hasMemberships } from '../memberships/store'
import { activePlans } from '../plans/store'
import { getCalendar } from '../preinscriptions/periods'
import { EVENTS } from './counts'

/** A club that has more people than a board has brought its members in, with a file or without. */
const BOARD_SIZE = 10

export async function readSetup(now: Date): Promise<Pick<Overview, 'setup' | 'settings'>> {
  const season = seasonAt(now)
  const [stored, plans, events, calendar, lastImport, headcount, ...seasons] = await Promise.all([
    get<StoredSettings>(SETTINGS_KEY),
    activePlans(),
    queryPage(EVENTS, 1),
    getCalendar(),
    getJob(),
    getHeadcount(),
    ...[season - 1, season, season + 1].map(hasMemberships),
  ])
  const { name, logoId, email, phone, treasurerEmail, requireApproval } = { ...DEFAULT_SETTINGS, ...stored?.values }
  return {
    setup: {
      identity: name !== DEFAULT_SETTINGS.name,
      logo: logoId !== null,
      contacts: Boolean(email ?? phone),
      // Saving them as they are counts: the default hours may be the club's.
      hours: Boolean(stored?.values.openingHours),
      plans: plans.length > 0,
      members: Boolean(lastImport) || headcount > BOARD_SIZE,
      memberships: seasons.includes(true),
      sessions: events.items.length > 0,
      preinscriptions: calendar.periods.length > 0,
      treasurer: treasurerEmail !== null,
    },
    settings: { requireApproval, version: stored?.version ?? 0 },
  }
}
