import { notFound } from '#platform/errors'
import { newId } from '#platform/ids'
import type { Days, Holiday, HolidayInput, ImportReport } from '#shared/life/events/seances'
import { formatDate, formatList } from '#shared/platform/format'
import { seasonName, seasonOf } from '#shared/platform/season'
import type { SchoolPeriod } from './read-calendar'
import type { HolidayList } from './store'

export const overlap = (a: Days, b: Days): boolean => a.from <= b.to && b.from <= a.to

export const newHoliday = (input: HolidayInput): Holiday => ({ ...input, id: newId('hol'), version: 1 })

export function holidayIn(periods: Holiday[], id: string): Holiday {
  const holiday = periods.find((each) => each.id === id)
  if (!holiday) throw notFound("Cette période n'existe plus.")
  return holiday
}

const schoolOnly = (periods: Holiday[]): Holiday[] => periods.filter(({ kind }) => kind === 'school')

/** An imported period takes the place of the school holidays that it overlaps. Closures are never touched. */
export function merge(
  stored: Holiday[],
  imported: SchoolPeriod[],
): { periods: Holiday[]; report: ImportReport['periods'] } {
  const report = imported.map(({ name, from, to, endIsAssumed }): ImportReport['periods'][number] => {
    const replaces = schoolOnly(stored).filter((old) => overlap(old, { from, to }))
    const same = replaces.find((old) => old.from === from && (endIsAssumed || old.to === to))
    if (same) return { name, from, to: same.to, status: 'known', replaces: [] }
    return { name, from, to, status: replaces.length > 0 ? 'changed' : 'new', replaces }
  })
  const replaced = new Set(report.flatMap(({ replaces }) => replaces))
  const added = report
    .filter(({ status }) => status !== 'known')
    .map(({ name, from, to }) => newHoliday({ kind: 'school', name, from, to }))
  return { periods: [...stored.filter((old) => !replaced.has(old)), ...added], report }
}

/** Says so when a range goes past the last school holidays known, or into a season that has none. */
export function coverageWarning({ periods, schoolZone }: HolidayList, { from, to }: Days): string | undefined {
  if (!schoolZone)
    return "La zone scolaire du club n'est pas choisie dans ses paramètres : ses vacances d'hiver et de printemps ne sont pas connues."
  const school = schoolOnly(periods)
  const lastKnown = school.reduce((last, period) => (period.to > last ? period.to : last), '')
  if (lastKnown && lastKnown < to)
    return `Les vacances scolaires ne sont connues que jusqu'au ${formatDate(lastKnown)} : au-delà, elles ne sont pas évitées.`

  const unknown = Array.from({ length: seasonOf(to) - seasonOf(from) + 1 }, (_, n) => seasonOf(from) + n)
    .filter((season) => !school.some((period) => seasonOf(period.from) === season))
    .map(seasonName)
  if (unknown.length === 0) return undefined
  return `Les vacances scolaires de ${formatList(unknown)} ne sont pas connues : elles ne sont pas évitées.`
}
