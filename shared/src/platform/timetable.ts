// The club's hours are typed once, in its groups. The site's timetable and opening hours are derived from them.
import type { EventTypeId } from './event-types'
import { WEEKDAYS } from './format'
import type { Settings } from './settings'

export interface Weekly {
  /** Monday is 1. */
  weekday: number
  from: string
  /** `00:00` is the midnight that ends the day. */
  to: string
}

export interface Ages {
  minAge?: number | null
  maxAge?: number | null
}

/** What a group's séances are made from. */
export interface Plan extends Required<Ages> {
  name: string
  /** People join for the `season`, or make a `booking` for each séance. With `none`, it has hours and no séances. */
  mode: 'season' | 'booking' | 'none'
  typeId: EventTypeId
  capacity: number
  /** Null for the club's venue. */
  location: string | null
  /** A time keeps its id when it is edited, and so its séances keep theirs. */
  times: (Weekly & { id: string })[]
  inSchoolHolidays: boolean
  openToTrials: boolean
}

export interface Group extends Plan {
  id: string
  /** Its column in the site's timetable. Null leaves it out. */
  audience: Settings['timetable'][number]['audience'] | null
  /** What the site calls it, instead of its name and ages. */
  label: string | null
  coachIds: string[]
  /** The plans that hold before recent or coming changes, each up to the eve of `until`, oldest first. */
  earlier?: (Plan & { until: string })[]
  version: number
}

export const planOn = (group: Group, day: string): Plan => group.earlier?.find(({ until }) => day < until) ?? group

export type Hours = Pick<Settings, 'openingHours' | 'timetable' | 'weeklyTemplate'>

/** Sorts after every other time of its day. */
export const endOf = ({ to }: Pick<Weekly, 'to'>): string => (to === '00:00' ? '24:00' : to)

export const inWeekOrder = <Line extends Weekly>(lines: Line[]): Line[] =>
  lines.toSorted((a, b) => `${a.weekday}${a.from}${endOf(a)}`.localeCompare(`${b.weekday}${b.from}${endOf(b)}`))

export const weekdayOf = ({ weekday }: Weekly): string => WEEKDAYS[weekday - 1] ?? ''

/** `17h30 – 23h00` */
export const hoursOf = ({ from, to }: Weekly): string => `${from} – ${to}`.replaceAll(':', 'h')

/** `6-9 ans`, or nothing if any age will do. */
export function formatAges({ minAge, maxAge }: Ages): string | undefined {
  if (minAge && maxAge) return minAge === maxAge ? `${minAge} ans` : `${minAge}-${maxAge} ans`
  return minAge ? `${minAge} ans et plus` : maxAge ? `${maxAge} ans et moins` : undefined
}

/** As for the federation, what counts is the age reached by 31 December of the season. An unknown age fits no limit. */
export function fitsAges({ minAge, maxAge }: Ages, birthDate: string | null | undefined, season: number): boolean {
  if (!birthDate) return !minAge && !maxAge
  const age = season - Number(birthDate.slice(0, 4))
  return age >= (minAge ?? age) && age <= (maxAge ?? age)
}

export const labelOf = (group: Group): string =>
  group.label ?? (formatAges(group) ? `${group.name} (${formatAges(group)})` : group.name)

/** Times that touch or overlap make one opening. */
export function openingsOf(groups: Group[]): Weekly[] {
  const shown = groups.filter(({ audience, mode }) => audience ?? mode === 'none')
  const openings: Weekly[] = []
  for (const { weekday, from, to } of inWeekOrder(shown.flatMap(({ times }) => times))) {
    const last = openings.at(-1)
    if (last?.weekday !== weekday || endOf(last) < from) openings.push({ weekday, from, to })
    else if (endOf(last) < endOf({ to })) last.to = to
  }
  return openings
}

export function toHours(groups: Group[]): Hours {
  const lines = inWeekOrder(groups.flatMap((group) => group.times.map((time) => ({ ...time, group }))))
  return {
    openingHours: openingsOf(groups),
    timetable: lines.flatMap(({ id, group, ...time }) =>
      group.audience ? { ...time, audience: group.audience, label: labelOf(group) } : [],
    ),
    weeklyTemplate: lines.flatMap(({ group: { name, mode, typeId, capacity, inSchoolHolidays }, ...time }) =>
      mode === 'booking' ? { ...time, title: name, typeId, capacity, inSchoolHolidays } : [],
    ),
  }
}
