import { get } from '#core/table'
import { put, transact } from '#core/writes'
import type { SetupEvent } from '../../../functions/src/setup/handler'
import { addPerson } from '../client'
import { invoke } from '../lambda'
import { StartupError } from '../startup-error'
import { seedAccounting } from './accounting'
import { seedAnnouncements } from './announcements'
import { seedAssembly } from './assembly'
import { seedAttendance } from './attendance'
import { seedChecklist } from './checklist'
import { seedClaims } from './claims'
import { seedContent } from './content'
import { seedDeposits } from './deposits'
import { seedEvents } from './events'
import { seedInvoices } from './invoices'
import { seedKeyholders } from './keyholders'
import { seedLicences } from './licences'
import { seedLineups } from './lineups'
import { seedMemberships } from './memberships'
import { seedPreinscriptions } from './preinscriptions'
import { seedSettings } from './settings'
import { seedShop } from './shop'
import { seedStatements } from './statements'
import { seedTransfers } from './transfers'
import { adult, seedPeople } from './people'

export const ADMIN_EMAIL = 'admin@example.org'
const DEMO_CLUB_NAME = 'Badminton Club de Plumeville'

/** In this order: each may use what those before it have made. */
const SEEDS = [
  seedSettings,
  seedContent,
  seedEvents,
  seedLicences,
  seedAccounting,
  seedShop,
  seedPreinscriptions,
  seedClaims,
  seedInvoices,
  seedMemberships,
  seedChecklist,
  seedDeposits,
  seedTransfers,
  seedStatements,
  seedAssembly,
  seedAttendance,
  seedKeyholders,
  seedLineups,
  seedAnnouncements,
]

const FIRST_START = { pk: 'LOCAL', sk: 'FIRST_START' }
const mark = (done: boolean): Promise<void> => transact([put({ ...FIRST_START, entity: 'local', done })])

/** Does what a deployment does; on a first start, also makes the admin and, unless `empty`, the demo club. */
export async function prepareClub(site: string, { empty }: { empty: boolean }): Promise<void> {
  const firstStart = await get<{ done: boolean }>(FIRST_START)
  if (firstStart && !firstStart.done)
    throw new StartupError(
      'The first start was interrupted while making the club: delete the data folder and start again.',
    )

  const properties = { adminEmail: ADMIN_EMAIL, clubName: empty || firstStart ? undefined : DEMO_CLUB_NAME }
  const event: SetupEvent = { RequestType: 'Update', ResourceProperties: properties, OldResourceProperties: properties }
  await invoke('setup', event)
  if (firstStart) return

  await mark(false)
  const admin = await addPerson(site, {
    email: ADMIN_EMAIL,
    roles: ['admin'],
    details: adult('Alice Smash', 44, 'female'),
  })
  if (!empty) {
    const cast = await seedPeople(site, admin)
    for (const seed of SEEDS) await seed(cast)
  }
  await mark(true)
}
