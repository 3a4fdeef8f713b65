import { LOCAL } from '#local/environment'
import { invoke } from '#local/lambda'
import { sum } from '#shared/platform/money'
import { FUNCTION_MEMORY_MB } from '../infra/definitions/functions'
import { WARMING } from '../infra/definitions/site'
import type { BenchClub } from './club'
import type { BillLine, Figure, Spending } from './figure'
import { bucketBytes, meter, NO_USAGE, tableBytes, type Usage } from './meter'
import { activitiesOf, RECEIPT_BYTES, SWEEPS } from './month'

const [MILLION, GB] = [1e6, 2 ** 30]

/** What no stand-in can tell, each taken on the high side. A call that goes well logs one line, of about 220 bytes. */
const ASSUMED = { secondsACall: 0.2, logBytesACall: 300, filesARequest: 5, bytesARequest: 100_000, alarms: 10 }
const BACKUPS = { aMonth: 30 / 7, kept: Math.ceil(60 / 7) }
/** SES's plan for a new account, and the price that `volant doctor` proposes. */
const A_THOUSAND_MAILS = { essentials: 0.16, aLaCarte: 0.1 }
/** Storage is that of the club after this many more such months. */
const MONTHS = 12

function add(total: Usage, usage: Usage, times: number): void {
  for (const name of Object.keys(NO_USAGE) as (keyof Usage)[]) total[name] += usage[name] * times
}

interface Month extends Usage {
  stored: Record<'table' | 'files' | 'backups', number>
  parts: { name: string; times: number; usage: Usage }[]
}

/** Runs each activity once through the real handlers, its mails included, and counts it as often as it happens. */
async function simulate(club: BenchClub): Promise<Month> {
  const total = { ...NO_USAGE }
  const activities = await activitiesOf(club)
  await club.stream.idle()
  const built = await tableBytes()
  const backup = await meter(() => invoke('backup', {}))
  const archive = await bucketBytes(LOCAL.backupBucket)

  const parts: Month['parts'] = []
  function count(name: string, usage: Usage, times: number): void {
    parts.push({ name, times, usage })
    add(total, usage, times)
  }
  for (const { name, run, times, before } of activities) {
    await before?.().then(club.stream.idle)
    count(name, await meter(() => run().then(club.stream.idle)), times)
  }

  const table = built + MONTHS * total.tableBytes
  const receipts = MONTHS * sum(activities.map(({ receipts = 0, times }) => receipts * times))
  const files = receipts * RECEIPT_BYTES
  // Browsers send these straight to S3.
  total.puts += receipts / MONTHS
  // A backup reads the table as it will have grown, and every file.
  count(
    'The weekly backup',
    { ...backup, readUnits: (backup.readUnits * table) / built, gets: backup.gets + receipts },
    BACKUPS.aMonth,
  )
  return { ...total, parts, stored: { table, files, backups: BACKUPS.kept * ((archive * table) / built + files) } }
}

/** In USD before tax, in Paris (eu-west-3), in 2026. `free` is what AWS gives every month, with no end date. */
function price({ requests, tasks, stored, ...used }: Month, members: number): BillLine[] {
  const line = (name: string, quantity: number, each: number, free = 0): BillLine => ({
    name,
    quantity,
    usd: Math.max(0, quantity - free) * each,
  })
  const calls = requests + tasks + SWEEPS + (30 * 24 * 60) / WARMING.minutes + BACKUPS.aMonth
  return [
    line('API requests', requests, 1.17 / MILLION),
    line('Lambda calls', calls, 0.2 / MILLION, MILLION),
    line('Lambda GB-seconds', (calls * ASSUMED.secondsACall * FUNCTION_MEMORY_MB) / 1024, 0.0000133334, 400_000),
    line('DynamoDB read units', used.readUnits, 0.1487 / MILLION),
    line('DynamoDB write units', used.writeUnits, 0.7423 / MILLION),
    line('DynamoDB GB, with point-in-time recovery', stored.table / GB, 0.3 + 0.24),
    line('S3 GB: files', stored.files / GB, 0.024),
    line('S3 GB: weekly backups', stored.backups / GB, 0.0131),
    line('S3 writes', used.puts, 0.0053 / 1000),
    line('S3 reads', used.gets, 0.00042 / 1000),
    line('Mails', used.mails, A_THOUSAND_MAILS.essentials / 1000),
    line('Mails, GB', used.mailBytes / GB, 0.12),
    line('CloudFront requests', requests * ASSUMED.filesARequest, 0.012 / 10_000, 10 * MILLION),
    line('CloudFront GB', (requests * ASSUMED.bytesARequest) / GB, 0.085, 1024),
    line('Cognito users', members, 0.015, 10_000),
    line('Logs, GB kept a month', (calls * ASSUMED.logBytesACall) / GB, 0.5985 + 0.0315),
    line('Alarms, at most', ASSUMED.alarms, 0.1, 10),
  ]
}

const costOf = (lines: BillLine[]): number => sum(lines.map(({ usd }) => usd))

/** Dearest first. An activity costs what the month would save without it, storage aside. */
function spendingOf(month: Month, members: number): Spending[] {
  const spending = month.parts.map(({ name, times, usage }) => {
    const [own, without] = [{ ...NO_USAGE }, { ...month }]
    add(own, usage, times)
    add(without, usage, -times)
    return { name, times, ...own, usd: costOf(price(month, members)) - costOf(price(without, members)) }
  })
  return spending.toSorted((a, b) => b.usd - a.usd)
}

export async function measureBill(
  club: BenchClub,
): Promise<{ totals: Figure[]; lines: BillLine[]; spending: Spending[] }> {
  const month = await simulate(club)
  const lines = price(month, club.members)
  const atMost = club.members === 300 ? 0.5 : undefined
  const total: Figure = { name: 'AWS bill for a month, domain aside', value: costOf(lines), unit: 'USD', atMost }
  const saved = (month.mails * (A_THOUSAND_MAILS.essentials - A_THOUSAND_MAILS.aLaCarte)) / 1000
  const aLaCarte: Figure = { name: 'The same, with mail à la carte', value: total.value - saved, unit: 'USD' }
  return { totals: [total, aLaCarte], lines, spending: spendingOf(month, club.members) }
}
