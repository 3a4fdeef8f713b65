import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { strFromU8, unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { scanTable } from '#platform/whole-table'
import { allRoutes } from '#server/office/contract'
import { fromLine } from '#server/system/backup/format'
import { listFiles } from '#server/system/backup/snapshot'
import { testClub } from '#testing/vitest'
import { ROOT } from '../../build/paths'
import { verifyClub } from '../verify/club'
import { restoreClub } from './restore'

const club = await testClub()
const ARCHIVE = join(ROOT, 'releases/format-2/demo.zip')
const entries = unzipSync(readFileSync(ARCHIVE))

// A restore makes new logins, holds the waiting tasks, and forgets the devices.
const OF_THE_PLACE = ['login', 'local', 'outbox', 'format', 'device']

test("format 2's backup is restored with every item and file", async () => {
  await restoreClub(ARCHIVE, () => undefined)

  const stored = new Map((await scanTable()).map((item) => [`${item.pk} ${item.sk}`, item]))
  const saved = strFromU8(entries['items.jsonl'])
    .trim()
    .split('\n')
    .map(fromLine)
    .filter(({ entity, ttl }) => !OF_THE_PLACE.includes(entity) && !ttl)
    .map(({ deviceIds, ...item }) => item)
  expect(saved.length).toBeGreaterThan(500)
  expect(saved.map(({ pk, sk }) => stored.get(`${pk} ${sk}`))).toMatchObject(saved)
  expect(await listFiles()).toHaveLength(Object.keys(entries).filter((name) => name.startsWith('files/')).length)
})

test('it is sound, mails nobody, and opens on every list and page', async () => {
  await club.stream.idle()
  expect(await verifyClub()).toEqual([])
  expect((await club.ses.store()).emails).toEqual([])

  const plainReads = allRoutes.filter(({ key }) => key.startsWith('GET ') && !key.includes('{'))
  const replies = await Promise.all(plainReads.map(({ key }) => club.admin.send(key)))
  // A 400 is a route that needs a query.
  expect(plainReads.filter((_, index) => ![200, 400].includes(replies[index].status))).toEqual([])
})
