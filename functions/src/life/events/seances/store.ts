import { conflict } from '#platform/errors'
import { getSettings } from '#platform/settings'
import { get, type Key } from '#platform/table'
import { putNext, type Write } from '#platform/writes'
import { SESSION_LIMITS, type Holiday } from '#shared/life/events/seances'
import type { Settings } from '#shared/platform/settings'
import { inZone } from './school-zones'

const KEY: Key = { pk: 'HOLIDAYS', sk: 'HOLIDAYS' }

/** All in one item, so that an import is one write. Version 0 is the zone's own, which are stored on the first change. */
export interface HolidayList extends Pick<Settings, 'schoolZone' | 'holidayRegion'> {
  periods: Holiday[]
  version: number
}

/** The item notes the zone that it was saved for, so that the list follows a later change of zone. */
export async function getHolidays(): Promise<HolidayList> {
  const [stored, { schoolZone, holidayRegion }] = await Promise.all([get<HolidayList>(KEY), getSettings()])
  const periods = inZone(stored?.periods ?? [], stored ? stored.schoolZone : 'other', schoolZone)
  return { periods, schoolZone, holidayRegion, version: stored?.version ?? 0 }
}

export function replaceHolidays({ version, schoolZone }: HolidayList, periods: Holiday[]): Write {
  if (periods.length > SESSION_LIMITS.holidays)
    throw conflict(
      'too_many_holidays',
      `La liste compte au plus ${SESSION_LIMITS.holidays} périodes : supprimez les plus anciennes.`,
    )
  const sorted = periods.toSorted((a, b) => a.from.localeCompare(b.from))
  return putNext({ ...KEY, entity: 'holidays', periods: sorted, schoolZone }, version)
}
