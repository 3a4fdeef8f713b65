// Measures this checkout and another commit side by side, so that the machine's speed cancels out.
import { execFile, fork, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { copyFile, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import type { Browser } from '@playwright/test'
import { client } from '#local/client'
import { ROOT } from '../infra/build/paths'
import { inBrowser } from './browser'
import { percentile, timed, type Comparison, type Results } from './figure'
import { LIST_NAMES, listVisits } from './lists'
import { visitHome } from './pages'
import type { Side } from './side'

const ROUNDS = 9
const TIMES = {
  home: { name: 'Home page, cold: events and articles shown', ratioAtMost: 0.3 },
  warm: { name: LIST_NAMES.warm, ratioAtMost: 0.35 },
  live: { name: LIST_NAMES.live },
  empty: { name: LIST_NAMES.empty, ratioAtMost: 0.45 },
  fec: { name: 'FEC of 5,000 entries', ratioAtMost: 0.5 },
}
type Times = Record<keyof typeof TIMES, number>

const run = async (cwd: string, command: string, ...args: string[]): Promise<string> =>
  (await promisify(execFile)(command, args, { cwd })).stdout

async function install(commit: string, folder: string): Promise<void> {
  const archive = join(folder, 'sources.tar')
  await run(ROOT, 'git', 'archive', '--output', archive, '--end-of-options', commit)
  await run(folder, 'tar', '-xf', archive)
  await run(folder, 'npm', 'ci', '--no-audit', '--no-fund')
  await copyFile(join(ROOT, 'bench/side.ts'), join(folder, 'bench/side.ts'))
}

const served = (child: ChildProcess): Promise<Side> =>
  new Promise((resolve, reject) => {
    child.once('message', resolve).once('exit', () => reject(new Error('A club could not be built.')))
  })

async function exportFec({ url, token, periodId }: Side): Promise<void> {
  const input = { params: { id: periodId }, body: { format: 'fec' } } as const
  const file = await client(url, token).call('POST /api/accounting/periods/{id}/exports', input)
  await (await fetch(file.url)).arrayBuffer()
}

async function rounds(browser: Browser, side: Side): Promise<() => Promise<Times>> {
  const visitList = await listVisits(browser, side.url, side.email)
  await exportFec(side)
  return async () => ({
    home: (await visitHome(browser, side.url)).shown,
    ...(await visitList()),
    fec: await timed(() => exportFec(side)),
  })
}

/** The two take turns, so that whatever else the machine does weighs on both. */
async function compareTimes(folders: string[]): Promise<Comparison[]> {
  const children = folders.map((cwd) => fork(join(cwd, 'bench/side.ts'), { cwd, stdio: [0, 2, 2, 'ipc'] }))
  const exits = children.map((child) => once(child, 'exit'))
  try {
    const sides = await Promise.all(children.map(served))
    return await inBrowser(async (browser) => {
      const takers = await Promise.all(
        sides.map(async (side) => ({ take: await rounds(browser, side), taken: [] as Times[] })),
      )
      for (let round = 1; round <= ROUNDS; round++) {
        console.error(`Round ${round} of ${ROUNDS}`)
        for (const { take, taken } of takers) taken.push(await take())
      }
      return Object.entries(TIMES).map(([key, row]) => {
        const [before = NaN, value = NaN] = takers.map(({ taken }) =>
          percentile(
            taken.map((times) => times[key as keyof Times]),
            50,
          ),
        )
        return { ...row, before, value, unit: 'ms' }
      })
    })
  } finally {
    for (const child of children) if (child.connected) child.disconnect()
    await Promise.all(exits)
  }
}

/** Each commit counts its own month, with the features that it has. */
async function compareBills(folders: string[]): Promise<Comparison[]> {
  const [before, now] = await Promise.all(
    folders.map(async (folder) => {
      const output = await run(folder, 'npm', 'run', '--silent', 'bench', '--', '--json', '--members', '300', 'bill')
      return (JSON.parse(output) as { runs: Results[] }).runs[0]?.figures.find(({ unit }) => unit === 'USD')
    }),
  )
  if (!before || !now) throw new Error('A bill could not be counted.')
  return [{ ...now, name: 'AWS bill, 300 members', before: before.value }]
}

export async function compareWith(commit: string): Promise<Comparison[]> {
  const other = await mkdtemp(join(tmpdir(), 'volant-against-'))
  try {
    console.error(`Installing ${commit}, then building a club on each side`)
    await install(commit, other)
    return [...(await compareTimes([other, ROOT])), ...(await compareBills([other, ROOT]))]
  } finally {
    await rm(other, { recursive: true, force: true })
  }
}
