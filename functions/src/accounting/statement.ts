import { sum } from '#shared/money'
import type { Chart, Closing, EntryRecord, Ledger, Line, PeriodRecord } from './model'
import { getClosings, getEntries } from './store'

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

/** Takes each earlier period's movements, in order. The last result stands alone; older ones join the reserves. */
function carry(history: Line[][]): Line[] {
  const isFunds = ({ account }: Line): boolean => ['result', 'reserves', 'losses'].includes(account)
  const result = total(history.at(-1)?.filter(({ account }) => account === 'result') ?? [])
  const reserves = total(history.flat().filter(isFunds)) - result
  return net([
    ...history.flat().filter((line) => !isFunds(line)),
    { account: reserves > 0 ? 'losses' : 'reserves', cents: reserves },
    { account: result > 0 ? 'deficit' : 'surplus', cents: result },
  ])
}

async function readPast(ledger: Ledger, period: PeriodRecord): Promise<Pick<Statement, 'chart' | 'carried'>> {
  const [own] = await getClosings([period])
  if (own) return { chart: own.chart, carried: own.carried }

  const earlier = ledger.periods.filter(({ endDate }) => endDate < period.startDate)
  const closings = await getClosings(earlier)
  const history = earlier.map(
    async (each) =>
      closings.find(({ periodId }) => periodId === each.id)?.movements ?? movementsOf(ledger, await getEntries(each)),
  )
  const { categories, accounts } = ledger
  return { chart: { categories, accounts }, carried: carry(await Promise.all(history)) }
}

const rank = ({ kind, date, id }: EntryRecord): string => `${date} ${kind === 'opening' ? 0 : 1} ${id}`

/** Consistent reads only. Of a closed earlier period it reads one item, never the entries. */
export async function readStatement(ledger: Ledger, period: PeriodRecord): Promise<Statement> {
  const [past, entries] = await Promise.all([readPast(ledger, period), getEntries(period)])
  return { ...past, period, entries: entries.toSorted((a, b) => (rank(a) < rank(b) ? -1 : 1)) }
}

export const toClosing = ({ period, chart, carried, entries }: Statement): Closing => ({
  periodId: period.id,
  chart,
  carried,
  movements: movementsOf(chart, entries),
})
