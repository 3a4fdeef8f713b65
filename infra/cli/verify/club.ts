import type { Check, Finding, Snapshot } from '#platform/checks'
import { groupBy } from '#platform/lists'
import type { OutboxEntry } from '#platform/outbox'
import type { Key } from '#platform/table'
import type { AnyItem } from '#platform/whole-table'
import { tryTransact } from '#platform/writes'
import { listFiles, readTable, type Progress } from '#server/system/backup/snapshot'
import { features } from './features'
import { checkPool, type PoolFinding } from './pool'
import { wholeChecks } from './whole'

const label = ({ pk, sk }: Key): string => `${pk} ${sk}`

function toSnapshot(items: AnyItem[], now: Date): Snapshot {
  const byKey = new Map(items.map((item) => [label(item), item]))
  const byEntity = groupBy(items, ({ entity }) => [entity])
  const all = (entity: string): AnyItem[] => byEntity.get(entity) ?? []
  const tasks = all('outbox').flatMap((entry) => (entry as Partial<OutboxEntry>).task ?? [])
  const groupings = new Map<string, Map<unknown, AnyItem[]>>()
  return {
    now,
    all: (entity) => all(entity) as never,
    at: (key) => byKey.get(label(key)) as never,
    where(entity, attribute, value) {
      const groups = groupings.get(`${entity} ${attribute}`) ?? groupBy(all(entity), (item) => [item[attribute]])
      groupings.set(`${entity} ${attribute}`, groups)
      return (groups.get(value) ?? []) as never
    },
    awaits: (fields) =>
      tasks.some((task) => Object.entries(fields).every(([name, value]) => Reflect.get(task, name) === value)),
  }
}

export interface Difference {
  check: string
  /** The item's key, without anything that a person typed. */
  subject: string
  problem: string
  pending?: string
  /** Gives false if the club has moved on since it was read. */
  repair?: () => Promise<boolean>
}

export interface Report {
  differences: Difference[]
  /** What unfinished tasks will see to. */
  pending: Difference[]
  /** Without it, a difference may be half of a write that was under way. */
  isSnapshot: boolean
  itemCount: number
}

/** Some keys hold an address, a licence number or a title. */
function subjectOf({ pk, sk }: Key): string {
  const shown = pk.replace(/#(?!([a-z]{3}_[\w-]+|[\da-f-]{32,}|[A-Z]{3})$).*/s, '#…')
  return shown.split('#')[0] === sk ? shown : `${shown}/${sk}`
}

function toDifference(check: string, { about, problem, pending, repair, align }: PoolFinding): Difference {
  const mend = repair ? () => tryTransact(repair) : align && (() => align().then(() => true))
  return { check, subject: subjectOf(about), problem, pending, repair: mend }
}

/** An item of the wrong shape stops one check, and not the others. */
function run(check: Check, club: Snapshot): Finding[] {
  const findings: Finding[] = []
  try {
    for (const finding of check(club)) findings.push(finding)
  } catch (error) {
    findings.push({ about: { pk: 'TABLE', sk: 'TABLE' }, problem: `holds an item that stops this check (${error})` })
  }
  return findings
}

/** Every check but the pool's. It reads and writes nothing. */
export function checkTable(items: AnyItem[], files: Set<string>, now: Date, progress?: Progress): Difference[] {
  const club = toSnapshot(items, now)
  const checks = [...features.map((feature) => feature.checks ?? {}), wholeChecks(items, files)].flatMap((each) =>
    Object.entries(each),
  )
  return checks.flatMap(([name, check], index) => {
    progress?.('Running checks', index + 1, checks.length)
    return run(check, club).map((finding) => toDifference(name, finding))
  })
}

/** Writes nothing. */
export async function inspectClub(progress?: Progress): Promise<Report> {
  // Listed on both sides of the table, so that a file that comes or goes meanwhile is not missed.
  progress?.('Listing files')
  const earlierFiles = await listFiles()
  const { items: stored, isSnapshot } = await readTable(progress)
  const files = new Set([...earlierFiles, ...(await listFiles())])
  const now = new Date()
  const items = stored.filter(({ ttl }) => ttl === undefined || ttl * 1000 > now.getTime())
  const found = checkTable(items, files, now, progress)
  found.push(...(await checkPool(toSnapshot(items, now), progress)).map((finding) => toDifference('pool', finding)))
  // Half a restore is not to be mended into a club that looks whole.
  if (found.some(({ check }) => check === 'restore')) for (const difference of found) delete difference.repair
  return {
    differences: found.filter(({ pending }) => !pending),
    pending: found.filter(({ pending }) => pending),
    isSnapshot,
    itemCount: items.length,
  }
}

/** One repair may outdate another, or make room for it. */
const MAX_ROUNDS = 5

/** Repairs what it can, and reads the club again after each round. Nothing is written from a reading in doubt. */
export async function repairClub(progress?: Progress): Promise<Report & { repaired: Difference[] }> {
  const repaired: Difference[] = []
  for (let round = 0; ; round++) {
    const report = await inspectClub(progress)
    const repairable = report.differences.filter(({ repair }) => repair)
    if (repairable.length === 0 || !report.isSnapshot || round === MAX_ROUNDS) return { ...report, repaired }
    for (const [index, difference] of repairable.entries()) {
      if (await difference.repair?.()) repaired.push(difference)
      progress?.('Repairing', index + 1, repairable.length)
    }
  }
}

/** One line, as the command prints it. */
export const describe = ({ check, subject, problem }: Difference): string => `${check}: ${subject} ${problem}`

/** The differences, one line each: none for a sound club. */
export const verifyClub = async (): Promise<string[]> => (await inspectClub()).differences.map(describe)
