// What an open period's entries come to, kept so that the periods after it open without reading them all again.
import { expiresIn, getMany, type Key } from '#platform/table'
import { put, tryTransact } from '#platform/writes'
import type { PeriodRecord, Totals } from './model'

export interface StoredTotals extends Totals {
  periodId: string
  /** The period's, read before its entries. Any later write makes these totals void. */
  revision: number
}

/** After which those of a closed or deleted period are gone. */
const KEPT_DAYS = 400
/** Well within the size of an item. */
const MAX_LINES = 2000

const totalsKey = (periodId: string): Key => ({ pk: `TOTALS#${periodId}`, sk: 'TOTALS' })

async function keep({ id, revision }: PeriodRecord, totals: Totals): Promise<Totals> {
  const item = { ...totals, periodId: id, revision, ttl: expiresIn(KEPT_DAYS, new Date()) }
  const isNewer = { when: 'attribute_not_exists(pk) OR revision <= :revision', values: { revision } }
  if (totals.movements.length <= MAX_LINES)
    await tryTransact([put({ ...item, ...totalsKey(id), entity: 'period-totals' }, isNewer)])
  return totals
}

/** In the order of `periods`. Only one that has changed since the last reading is added up again. */
export async function readTotals(
  periods: PeriodRecord[],
  addUp: (period: PeriodRecord) => Promise<Totals>,
): Promise<Totals[]> {
  const stored = await getMany<StoredTotals>(periods.map(({ id }) => totalsKey(id)))
  return Promise.all(
    periods.map(
      async (period) =>
        stored.find(({ periodId, revision }) => periodId === period.id && revision === period.revision) ??
        keep(period, await addUp(period)),
    ),
  )
}
