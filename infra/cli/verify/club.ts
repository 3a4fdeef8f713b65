import type { Check, Finding, Snapshot } from '#core/checks'
import type { Key } from '#core/table'
import { tryTransact } from '#core/writes'
import { listFiles, readTable, type Progress } from '../../../functions/src/backup/snapshot'
import { features } from './features'
import { checkPool, type PoolFinding } from './pool'
import { toSnapshot } from './snapshot'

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

/** Writes nothing. */
export async function inspectClub(progress?: Progress): Promise<Report> {
  await listFiles()
  const { items: stored, isSnapshot } = await readTable(progress)
  const now = new Date()
  const items = stored.filter(({ ttl }) => ttl === undefined || ttl * 1000 > now.getTime())
  const club = toSnapshot(items, now)

  const checks = features.flatMap((feature) => Object.entries(feature.checks ?? {}))
  const found = checks.flatMap(([name, check], index) => {
    progress?.('Running checks', index + 1, checks.length)
    return run(check, club).map((finding) => toDifference(name, finding))
  })
  found.push(...(await checkPool(club, progress)).map((finding) => toDifference('pool', finding)))
  return {
    differences: found.filter(({ pending }) => !pending),
    pending: found.filter(({ pending }) => pending),
    isSnapshot,
    itemCount: items.length,
  }
}

/** One line, as the command prints it. */
export const describe = ({ check, subject, problem }: Difference): string => `${check}: ${subject} ${problem}`

/** The differences, one line each: none for a sound club. */
export const verifyClub = async (): Promise<string[]> => (await inspectClub()).differences.map(describe)
