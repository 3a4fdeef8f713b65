import { conflict } from '#core/errors'
import { get, type Key } from '#core/table'
import { putNext, type Write } from '#core/writes'
import { SESSION_LIMITS, type Holiday } from '#shared/sessions'
import { DEFAULT_HOLIDAYS } from './default-holidays'

const KEY: Key = { pk: 'HOLIDAYS', sk: 'HOLIDAYS' }

/** All in one item, so that an import is one write. Version 0 is the defaults, which are stored on the first change. */
export interface HolidayList {
  periods: Holiday[]
  version: number
}

export const getHolidays = async (): Promise<HolidayList> =>
  (await get<HolidayList>(KEY)) ?? { periods: DEFAULT_HOLIDAYS, version: 0 }

export function replaceHolidays({ version }: HolidayList, periods: Holiday[]): Write {
  if (periods.length > SESSION_LIMITS.holidays)
    throw conflict(
      'too_many_holidays',
      `La liste compte au plus ${SESSION_LIMITS.holidays} périodes : supprimez les plus anciennes.`,
    )
  const sorted = periods.toSorted((a, b) => a.from.localeCompare(b.from))
  return putNext({ ...KEY, entity: 'holidays', periods: sorted }, version)
}
