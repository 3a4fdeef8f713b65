import { daysBetween, formatDate, parisDate } from '#shared/platform/format'
import { DISCIPLINES, type Discipline } from '#shared/season/licences/disciplines'
import type { Licence, Rankings } from '#shared/season/licences/licences'

export const DISCIPLINE_LABELS: Record<Discipline, string> = { singles: 'Simple', doubles: 'Double', mixed: 'Mixte' }

export const SOURCE_LABELS: Record<Licence['source'], string> = {
  ffbad: 'FFBaD',
  poona: 'Export Poona',
  manual: 'Saisie par le club',
}

/** Followed by a date. */
export const SOURCE_PHRASES: Record<Licence['source'], string> = {
  ffbad: 'Données de la FFBaD, relevées',
  poona: 'Données de la FFBaD, exportées de Poona',
  manual: 'Données saisies par le club',
}

/** The federation's rankings change every week. */
const FRESH_DAYS = 14

const daysSince = (instant: string, now: string): number => Math.max(0, daysBetween(parisDate(instant), parisDate(now)))

export const isOld = (instant: string, now: string): boolean => daysSince(instant, now) > FRESH_DAYS

/** `le 19/10/2026 (il y a 3 jours)` */
export function formatAge(instant: string, now: string): string {
  const days = daysSince(instant, now)
  const words = new Intl.RelativeTimeFormat('fr', { numeric: 'auto' })
  const age = days < 60 ? words.format(-days, 'day') : words.format(-Math.round(days / 30.4), 'month')
  return `le ${formatDate(instant)} (${age})`
}

/** `D8 / D7 / NC` */
export const formatRankings = (rankings: Rankings): string =>
  DISCIPLINES.map((discipline) => rankings[discipline] ?? 'NC').join(' / ')
