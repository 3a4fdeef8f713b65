import { conflict } from '#platform/errors'
import { get, type Key } from '#platform/table'
import { putNext, type Write } from '#platform/writes'
import { SESSION_LIMITS, type Holiday } from '#shared/life/events/seances'

/** Zone B, from the day on which classes end to the eve of their return. Summer runs to the end of the season. */
const ZONE_B = [
  ['Vacances de la Toussaint', '2026-10-17', '2026-11-01'],
  ['Vacances de Noël', '2026-12-19', '2027-01-03'],
  ["Vacances d'Hiver", '2027-02-20', '2027-03-07'],
  ['Vacances de Printemps', '2027-04-17', '2027-05-02'],
  ["Pont de l'Ascension", '2027-05-05', '2027-05-09'],
  ["Vacances d'Été", '2027-07-03', '2027-08-31'],
  ['Vacances de la Toussaint', '2027-10-23', '2027-11-07'],
  ['Vacances de Noël', '2027-12-18', '2028-01-02'],
  ["Vacances d'Hiver", '2028-02-05', '2028-02-20'],
  ['Vacances de Printemps', '2028-04-08', '2028-04-23'],
  ["Pont de l'Ascension", '2028-05-24', '2028-05-28'],
  ["Vacances d'Été", '2028-07-04', '2028-08-31'],
] as const

const DEFAULT_HOLIDAYS: Holiday[] = ZONE_B.map(([name, from, to]) => ({
  id: `hol_${from}`,
  kind: 'school',
  name,
  from,
  to,
  version: 1,
}))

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
