import type { Holiday } from '#shared/life/events/seances'
import type { Settings } from '#shared/platform/settings'
import { overlap } from './holidays'

type Zone = Settings['schoolZone']

/** From the day on which classes end to the eve of their return. Summer runs to the end of the season. */
const PERIODS = [
  ['ABC', 'Vacances de la Toussaint', '2026-10-17', '2026-11-01'],
  ['ABC', 'Vacances de Noël', '2026-12-19', '2027-01-03'],
  ['C', "Vacances d'Hiver", '2027-02-06', '2027-02-21'],
  ['A', "Vacances d'Hiver", '2027-02-13', '2027-02-28'],
  ['B', "Vacances d'Hiver", '2027-02-20', '2027-03-07'],
  ['C', 'Vacances de Printemps', '2027-04-03', '2027-04-18'],
  ['A', 'Vacances de Printemps', '2027-04-10', '2027-04-25'],
  ['B', 'Vacances de Printemps', '2027-04-17', '2027-05-02'],
  ['ABC', "Pont de l'Ascension", '2027-05-05', '2027-05-09'],
  ['ABC', "Vacances d'Été", '2027-07-03', '2027-08-31'],
  ['ABC', 'Vacances de la Toussaint', '2027-10-23', '2027-11-07'],
  ['ABC', 'Vacances de Noël', '2027-12-18', '2028-01-02'],
  ['B', "Vacances d'Hiver", '2028-02-05', '2028-02-20'],
  ['C', "Vacances d'Hiver", '2028-02-12', '2028-02-27'],
  ['A', "Vacances d'Hiver", '2028-02-19', '2028-03-05'],
  ['B', 'Vacances de Printemps', '2028-04-08', '2028-04-23'],
  ['C', 'Vacances de Printemps', '2028-04-15', '2028-05-01'],
  ['A', 'Vacances de Printemps', '2028-04-22', '2028-05-08'],
  ['ABC', "Pont de l'Ascension", '2028-05-24', '2028-05-28'],
  ['ABC', "Vacances d'Été", '2028-07-04', '2028-08-31'],
] as const

/** A club that has not chosen its zone has the holidays that all three share. */
const holidaysOf = (zone: Zone): Holiday[] =>
  PERIODS.filter(([zones]) => zones.includes(zone ?? 'ABC')).map(([, name, from, to]) => ({
    id: `hol_${from}`,
    kind: 'school',
    name,
    from,
    to,
    version: 1,
  }))

const isAmong = (periods: Holiday[], { kind, from, to }: Holiday): boolean =>
  periods.some((each) => each.kind === kind && each.from === from && each.to === to)

/** Swaps one zone's holidays for another's. What the club typed or imported stays, and wins where they overlap. */
export function inZone(periods: Holiday[], before: Zone, zone: Zone): Holiday[] {
  const [old, next] = [holidaysOf(before), holidaysOf(zone)]
  const kept = periods.filter((period) => !isAmong(old, period) || isAmong(next, period))
  const isTaken = (period: Holiday): boolean =>
    kept.some((each) => each.id === period.id || (each.kind === 'school' && overlap(each, period)))
  const added = next.filter((period) => !isAmong(old, period) && !isTaken(period))
  return [...kept, ...added].toSorted((a, b) => a.from.localeCompare(b.from))
}
