import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { availableParallelism, tmpdir } from 'node:os'
import { join } from 'node:path'
import { PassThrough } from 'node:stream'
import { CALLS, ROOT } from '../infra/build/paths'
import { RECORD_VARIABLE } from '../infra/permissions/record'
import { findChromium } from './chromium'
import { summaryOf, tallyOf, type Tally } from './tally'

const NOTHING: Tally = { passed: 0, skipped: 0, failures: [] }

const reports = mkdtempSync(join(tmpdir(), 'volant-reports-'))
const report = (tool: string): string => join(reports, `${tool}.json`)

// Vitest and Playwright get half the cores each: with more workers than cores, the whole run is slower.
const workers = Math.min(4, Math.ceil(availableParallelism() / 2))

let shown = Promise.resolve()

/** Tools may run side by side: what one prints waits until those started before it have ended. */
async function run(tool: string, args: string[], timeout?: number): Promise<boolean> {
  const env = {
    ...process.env,
    // The stand-ins and the CDK make much short-lived garbage.
    NODE_OPTIONS: `--max-semi-space-size=64 ${process.env.NODE_OPTIONS ?? ''}`,
    AWS_EC2_METADATA_DISABLED: 'true',
    PLAYWRIGHT_JSON_OUTPUT_FILE: report(tool),
    [RECORD_VARIABLE]: join(CALLS, tool),
  }
  const child = spawn(join(ROOT, 'node_modules/.bin', tool), args, { cwd: ROOT, env, timeout })
  const output = new PassThrough()
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => output.write(data))
  shown = shown.then(async () => {
    for await (const data of output) process.stdout.write(data)
  })
  const [[status]] = await Promise.all([once(child, 'close').finally(() => output.end()), shown])
  return status === 0
}

/** A runner that fails outside any test, or finds none, counts as one failure. */
async function runSuite(tool: string, args: string[]): Promise<Tally> {
  const succeeded = await run(tool, args)
  const tally = existsSync(report(tool)) ? tallyOf(JSON.parse(readFileSync(report(tool), 'utf8'))) : NOTHING
  const isExplained = tally.failures.length > 0 || (succeeded && tally.passed > 0)
  return isExplained ? tally : { ...tally, failures: [`${tool}: an error outside any test, or no test at all`] }
}

async function runJourneys(): Promise<Tally> {
  if (findChromium()) return runSuite('playwright', ['test', `--workers=${workers}`, '--reporter=list,json'])

  // Last, where it is seen.
  await shown
  const rule = '!'.repeat(78)
  console.error(`\n${rule}\nSKIPPED: ALL THE BROWSER JOURNEYS (e2e/). No Chromium was found or could be fetched.`)
  console.error(`Install one, or set CHROMIUM_PATH to its executable.\n${rule}\n`)
  return process.env.CI ? { ...NOTHING, failures: ['playwright: no Chromium'] } : { ...NOTHING, skipped: 1 }
}

async function checkPermissions(): Promise<Tally> {
  const proved = await run('tsx', ['scripts/permissions.ts'])
  return proved ? { ...NOTHING, passed: 1 } : { ...NOTHING, failures: ['permissions: see just above'] }
}

// CI installs its own, and a named browser that is missing is a mistake to report.
if (!findChromium() && !process.env.CI && !process.env.CHROMIUM_PATH)
  await run('playwright', ['install', 'chromium', '--no-shell'], 300_000)

rmSync(CALLS, { recursive: true, force: true })
// At once, so that one works while another waits.
const tallies = await Promise.all([
  runSuite('vitest', [
    'run',
    `--maxWorkers=${workers}`,
    '--reporter=default',
    '--reporter=json',
    `--outputFile.json=${report('vitest')}`,
  ]),
  runSuite('jest', ['--json', `--outputFile=${report('jest')}`]),
  runJourneys(),
])
tallies.push(await checkPermissions())
rmSync(reports, { recursive: true })

console.log(`\n${summaryOf(tallies)}`)
process.exitCode = tallies.some(({ failures }) => failures.length > 0) ? 1 : 0
