import type { Days } from '#shared/life/events/seances'
import type { Settings } from '#shared/platform/settings'
import { addDays } from '#shared/platform/time'

export interface PublicHoliday {
  day: string
  name: string
}

const FIXED = {
  '01-01': '1er janvier',
  '05-01': '1er mai',
  '05-08': '8 mai',
  '07-14': '14 juillet',
  '08-15': 'Assomption',
  '11-01': 'Toussaint',
  '11-11': '11 novembre',
  '12-25': 'Jour de Noël',
  '12-26': '2ème jour de Noël',
}

const DAYS_AFTER_EASTER = { 'Vendredi saint': -2, 'Lundi de Pâques': 1, Ascension: 39, 'Lundi de Pentecôte': 50 }

const ALSACE_MOSELLE_ONLY = ['Vendredi saint', '2ème jour de Noël']

/** The Gregorian computus, in the form given by Meeus. */
function easter(year: number): string {
  const [golden, century, rest] = [year % 19, Math.floor(year / 100), year % 100]
  const lunarShift = Math.floor((century - Math.floor((century + 8) / 25) + 1) / 3)
  const toFullMoon = (19 * golden + century - Math.floor(century / 4) - lunarShift + 15) % 30
  const toSunday = (32 + 2 * (century % 4) + 2 * Math.floor(rest / 4) - toFullMoon - (rest % 4)) % 7
  const weeksBack = Math.floor((golden + 11 * toFullMoon + 22 * toSunday) / 451)
  return addDays(`${year}-03-22`, toFullMoon + toSunday - 7 * weeksBack)
}

const ofYear = (year: number): PublicHoliday[] => [
  ...Object.entries(DAYS_AFTER_EASTER).map(([name, days]) => ({ day: addDays(easter(year), days), name })),
  ...Object.entries(FIXED).map(([date, name]) => ({ day: `${year}-${date}`, name })),
]

export function publicHolidays({ from, to }: Days, region: Settings['holidayRegion']): PublicHoliday[] {
  const [first, last] = [Number(from.slice(0, 4)), Number(to.slice(0, 4))]
  return Array.from({ length: last - first + 1 }, (_, n) => ofYear(first + n))
    .flat()
    .filter(({ day }) => from <= day && day <= to)
    .filter(({ name }) => region === 'alsace-moselle' || !ALSACE_MOSELLE_ONLY.includes(name))
    .toSorted((a, b) => a.day.localeCompare(b.day))
}
