import { createWriteStream } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { FORMAT_VERSION } from '#platform/format-version'
import { allRoutes } from '#server/office/contract'
import { describeApi } from '#server/office/dashboards/openapi/document'
import { writeArchive } from '#server/system/backup/archive'
import { openClub } from '#testing/club'
import { ROOT } from '../infra/build/paths'

// Records what later releases must stay compatible with. A format's backup, once released, is never written again.
const folder = join(ROOT, 'releases', `format-${FORMAT_VERSION}`)
await mkdir(folder, { recursive: true })
// One line per path, for readable differences.
const document = JSON.stringify(describeApi(allRoutes)).replace(/"\/api\/[^"]*":/g, '\n$&')
await writeFile(join(ROOT, 'releases/openapi.json'), `${document}\n`)

const club = await openClub({ demo: true })
try {
  await club.stream.idle()
  await writeArchive(
    (archive) => pipeline(archive, createWriteStream(join(folder, 'demo.zip'), { flags: 'wx' })),
    new Date(),
  )
} catch (error) {
  if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
  console.log(`Format ${FORMAT_VERSION} already has its backup.`)
} finally {
  await club.close()
}
