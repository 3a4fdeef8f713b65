import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { get } from '#platform/table'
import { put, transact } from '#platform/writes'
import { adult, seedPeople, type Cast } from '#server/people/cast'
import type { SetupEvent } from '#server/system/setup/handler'
import { ROOT } from '../build/paths'
import { addPerson } from './client'
import { invoke } from './lambda'
import { StartupError } from './startup-error'

export const ADMIN_EMAIL = 'admin@example.org'
const DEMO_CLUB_NAME = 'Badminton Club de Plumeville'

interface Demo {
  /** Lower ones run first, and each may use what those before it have made. */
  rank: number
  seed: (cast: Cast) => Promise<void>
}

/** Every feature's `demo.ts`. */
async function readDemos(): Promise<Demo[]> {
  const source = join(ROOT, 'functions/src')
  const files = readdirSync(source, { recursive: true, encoding: 'utf8' }).filter((file) => /[\\/]demo\.ts$/.test(file))
  const demos: Demo[] = await Promise.all(
    files.map((file) => import(/* @vite-ignore */ pathToFileURL(join(source, file)).href)),
  )
  return demos.toSorted((a, b) => a.rank - b.rank)
}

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
    for (const { seed } of await readDemos()) await seed(cast)
  }
  await mark(true)
}
