import { sum } from '#shared/platform/money'
import {
  followAliases,
  type Chart,
  type Closing,
  type EntryRecord,
  type Ledger,
  type Line,
  type PeriodRecord,
} from './model'
import { getClosing, getEntries } from './store'

/** All that there is to say about one period. The screen, the closing and every export start from it. */
export interface Statement {
  period: PeriodRecord
  chart: Chart
  /** What earlier periods left. Provisional while one of them is open. */
  carried: Line[]
  /** Starting balances first, then by date. */
  entries: EntryRecord[]
}

export const total = (lines: Line[]): number => sum(lines.map(({ cents }) => cents))

/** One line per account and third party, without those that come to nothing. */
export function net(lines: Line[]): Line[] {
  const balances = new Map<string, Line>()
  for (const line of lines) {
    const key = `${line.account} ${line.party?.id ?? ''}`
    balances.set(key, { ...line, cents: line.cents + (balances.get(key)?.cents ?? 0) })
  }
  return [...balances.values()].filter(({ cents }) => cents !== 0)
}

function movementsOf({ categories }: Chart, entries: EntryRecord[]): Line[] {
  const categoryIds = new Set(categories.map(({ id }) => id))
  const lines = entries.flatMap((entry) => entry.lines)
  return net(lines.map((line) => (categoryIds.has(line.account) ? { ...line, account: 'result' } : line)))
}

export const FUNDS = ['result', 'reserves', 'losses', 'surplus', 'deficit']

/** What a period hands to the next. Its own result stands alone; the one that it received joins the reserves. */
export function carryForward({ carried, movements }: Pick<Closing, 'carried' | 'movements'>): Line[] {
  const lines = [...carried, ...movements]
  const result = total(movements.filter(({ account }) => account === 'result'))
  const reserves = total(lines.filter(({ account }) => FUNDS.includes(account))) - result
  return net([
    ...lines.filter(({ account }) => !FUNDS.includes(account)),
    { account: reserves > 0 ? 'losses' : 'reserves', cents: reserves },
    { account: result > 0 ? 'deficit' : 'surplus', cents: result },
  ])
}

/** A starting balance is stored as typed, and counts for its gap with what is carried, which may change later. */
export function againstCarried(entries: EntryRecord[], carried: Line[]): EntryRecord[] {
  return entries.map((entry) => {
    const brought = entry.kind === 'opening' ? total(carried.filter(({ account }) => account === entry.accountId)) : 0
    if (brought === 0) return entry
    const gap = entry.amountCents - brought
    const lines = [
      { account: entry.accountId as string, cents: gap },
      { account: gap < 0 ? 'losses' : 'reserves', cents: 0 - gap },
    ]
    return { ...entry, description: `${entry.description} (écart avec le report)`, amountCents: gap, lines }
  })
}

/** From the latest earlier closing, through the periods still open since. */
async function carriedInto(ledger: Ledger, period: PeriodRecord): Promise<Line[]> {
  const previous = ledger.periods.findLast(({ endDate }) => endDate < period.startDate)
  if (!previous) return []
  const lines = carryForward((await getClosing(previous)) ?? toClosing(await readStatement(ledger, previous)))
  return net(lines.map((line) => followAliases(ledger, line)))
}

async function readPast(ledger: Ledger, period: PeriodRecord): Promise<Pick<Statement, 'chart' | 'carried'>> {
  const { categories, accounts } = ledger
  return (await getClosing(period)) ?? { chart: { categories, accounts }, carried: await carriedInto(ledger, period) }
}

const rank = ({ kind, date, id }: EntryRecord): string => `${date} ${kind === 'opening' ? 0 : 1} ${id}`

/** Consistent reads only, and none past the latest earlier closing. */
export async function readStatement(ledger: Ledger, period: PeriodRecord): Promise<Statement> {
  const [{ chart, carried }, stored] = await Promise.all([readPast(ledger, period), getEntries(period)])
  const entries = againstCarried(stored, carried).toSorted((a, b) => (rank(a) < rank(b) ? -1 : 1))
  return { period, chart, carried, entries }
}

export const toClosing = ({ period, chart, carried, entries }: Statement): Closing => ({
  periodId: period.id,
  chart,
  carried,
  movements: movementsOf(chart, entries),
})
