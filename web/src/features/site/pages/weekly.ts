import { WEEKDAYS } from '#shared/platform/format'
import type { PublicSettings } from '#shared/platform/settings'

type Weekly = PublicSettings['openingHours'][number]

export const inWeekOrder = <Line extends Weekly>(lines: Line[]): Line[] =>
  lines.toSorted((a, b) => a.weekday - b.weekday || a.from.localeCompare(b.from))

export const weekdayOf = ({ weekday }: Weekly): string => WEEKDAYS[weekday - 1] ?? ''

/** `17h30 – 23h00` */
export const hoursOf = ({ from, to }: Weekly): string => `${from} – ${to}`.replaceAll(':', 'h')
