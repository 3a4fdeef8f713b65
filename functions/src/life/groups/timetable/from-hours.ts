// Turns the settings' three lists of hours into groups. Those that people join for the season are left alone.
import { isDeepStrictEqual } from 'node:util'
import { digest } from '#platform/ids'
import { groupBy } from '#platform/lists'
import { BLANK_GROUP } from '#shared/platform/default-settings'
import { labelOf, openingsOf, toHours, type Group, type Hours, type Weekly } from '#shared/platform/timetable'
import { checkSize } from './store'

/** A group cut down to one of its times. */
type Line = Omit<Group, 'times'> & { time: Group['times'][number] }

const sameTime = (a: Weekly, b: Weekly): boolean => a.weekday === b.weekday && a.from === b.from && a.to === b.to
const toGroup = ({ time, ...line }: Line): Group => ({ ...line, times: [time] })

function shownOnly(name: string, { weekday, from, to }: Weekly, details: Partial<Line> = {}): Line {
  const id = digest(name, `${weekday} ${from} ${to}`, details.audience ?? '')
  return { ...BLANK_GROUP, ...details, id: `grp_${id}`, name, mode: 'none', time: { id, weekday, from, to } }
}

function withTemplate(lines: Line[], template: Hours['weeklyTemplate']): Line[] {
  const others = lines.filter(({ mode }) => mode !== 'booking')
  const booked = template
    .filter(({ id }) => !others.some(({ time }) => time.id === id))
    .map(({ title: name, typeId, capacity, inSchoolHolidays, ...time }): Line => {
      const known = lines.find((line) => line.time.id === time.id && line.name === name)
      const audience = typeId === 'free-play' ? 'free-play' : 'adults'
      return {
        ...BLANK_GROUP,
        id: `grp_${time.id}`,
        audience,
        ...known,
        name,
        typeId,
        capacity,
        inSchoolHolidays,
        time,
      }
    })
  return [...others, ...booked]
}

/** A line of the site names the séance held at the same time. One that has none is only shown. */
function withTimetable(lines: Line[], timetable: Hours['timetable']): Line[] {
  const left = [...timetable]
  const take = (fits: (shown: (typeof left)[number]) => boolean): (typeof left)[number] | undefined =>
    left.some(fits) ? left.splice(left.findIndex(fits), 1)[0] : undefined
  const exact = lines.map((line) =>
    take(
      (shown) =>
        sameTime(shown, line.time) && shown.audience === line.audience && shown.label === labelOf(toGroup(line)),
    ),
  )
  const named = lines.flatMap((line, index): Line | [] => {
    if (exact[index] ?? line.mode === 'season') return line
    if (line.mode === 'none') return line.audience ? [] : line
    const shown =
      take((each) => sameTime(each, line.time) && each.audience === line.audience) ??
      take((each) => sameTime(each, line.time))
    if (!shown) return { ...line, audience: null }
    const plain = { ...line, audience: shown.audience, label: null }
    return labelOf(toGroup(plain)) === shown.label ? plain : { ...plain, label: shown.label }
  })
  return [...named, ...left.map(({ label, audience, ...time }) => shownOnly(label, time, { audience }))]
}

function withOpenings(lines: Line[], openingHours: Weekly[]): Line[] {
  const kept = lines.filter(({ mode, audience }) => audience ?? mode !== 'none')
  const derived = openingsOf(kept.map(toGroup))
  const extra = openingHours.filter((opening) => !derived.some((each) => sameTime(each, opening)))
  return [...kept, ...extra.map((time) => shownOnly('Ouverture de la salle', time))]
}

/** Lines that differ only by their time make one group. */
function regroup(lines: Line[], before: Group[]): Group[] {
  const alike = groupBy(lines, ({ id, time, version, ...details }) => [
    details.mode === 'season' ? id : JSON.stringify(Object.entries(details).sort()),
  ])
  const ids = new Set<string>()
  return [...alike.values()].flatMap(([first, ...rest]) => {
    if (!first) return []
    const id = ids.has(first.id) ? `grp_${digest(first.id, first.time.id)}` : first.id
    ids.add(id)
    const old = before.find((each) => each.id === id)
    const group = { ...toGroup(first), id, times: [first, ...rest].map(({ time }) => time) }
    return !old || isDeepStrictEqual(group, old) ? group : { ...group, earlier: [], version: old.version + 1 }
  })
}

export function withHours(groups: Group[], { weeklyTemplate, timetable, openingHours }: Partial<Hours>): Group[] {
  const current = toHours(groups)
  const differs = <List>(given: List | undefined, derived: List): given is List =>
    given !== undefined && !isDeepStrictEqual(given, derived)
  let lines = groups.flatMap(({ times, ...group }) => times.map((time): Line => ({ ...group, time })))
  if (differs(weeklyTemplate, current.weeklyTemplate)) lines = withTemplate(lines, weeklyTemplate)
  if (differs(timetable, current.timetable)) lines = withTimetable(lines, timetable)
  if (differs(openingHours, current.openingHours)) lines = withOpenings(lines, openingHours)
  return checkSize(regroup(lines, groups))
}
