import { appendFile, mkdtemp, readdir, rm, truncate } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { openClub } from '#testing/club'
import { brokenPromises } from '#testing/faults/broken-promises'
import { prepareWorkload, runWorkload } from '#testing/faults/workload'
import { npmStart } from '#testing/process'
import { DEPTH } from '#testing/random'
import { verifyClub } from '../cli/verify/club'
import { signIn } from './client'

const KILLS = 2 * DEPTH
const CREATIONS_BETWEEN_KILLS = 14

/** What a kill leaves when it falls inside a write to a file, which chance alone would seldom show. */
async function cutFiles(folder) {
  await appendFile(join(folder, 'inbox.jsonl'), '{"messageId":"cu')
  for (const name of await readdir(folder, { recursive: true })) {
    if (/^pool.*\.json$/.test(name)) await appendFile(join(folder, `${name}.tmp`), '{"Users":{"cu')
    if (/receipts.*_metadata\.json$/.test(name)) await truncate(join(folder, name))
  }
}

test('kill -9 in the middle of writes loses nothing and doubles nothing', { timeout: 300_000 * DEPTH }, async () => {
  const folder = await mkdtemp(join(tmpdir(), 'volant-'))
  const start = () => npmStart({ PORT: '0', VOLANT_DATA: folder }, '--empty')
  let app = start()
  let club
  onTestFinished(async () => {
    app.signal('SIGKILL')
    await Promise.all([app.ended, club?.close()])
    await rm(folder, { recursive: true, force: true })
  })

  let site = app.ready
  const workload = await prepareWorkload(() => site)
  const { network } = workload

  async function restart(isLast) {
    app.signal('SIGKILL')
    await app.ended
    // The last start is in this process, where the checks can read the table.
    if (isLast) {
      await cutFiles(folder)
      return (club = await openClub({ left: folder })).url
    }
    app = start()
    return (await app.ready) ?? Promise.reject(new Error((await app.ended).stderr))
  }

  async function killAgainAndAgain() {
    for (let kill = 1; kill <= KILLS; kill++) {
      const enough = network.created.length + CREATIONS_BETWEEN_KILLS
      await vi.waitUntil(() => network.created.length >= enough, { timeout: 120_000, interval: 5 })
      await (site = restart(kill === KILLS))
    }
  }

  await Promise.all([runWorkload(workload, 3 * DEPTH), killAgainAndAgain()])

  expect(network.unanswered, 'requests cut by a kill').toBeGreaterThanOrEqual(KILLS)
  expect(await brokenPromises(club, workload, KILLS)).toEqual([])
  expect(await verifyClub()).toEqual([])
  for (const { email } of workload.members) await signIn(email)
})
