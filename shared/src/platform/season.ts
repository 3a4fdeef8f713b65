// A season runs from 1 September to 31 August, and is known by the year in which it begins.
import { parisDate } from './format'

export const seasonOf = (day: string): number => Number(day.slice(0, 4)) - (day.slice(5) < '09-01' ? 1 : 0)

export const seasonAt = (instant: string | Date): number => seasonOf(parisDate(instant))

/** From April on, a club enrols for the season that begins in September. */
export const likelySeason = (day: string): number => Number(day.slice(0, 4)) - (day.slice(5) < '04-01' ? 1 : 0)

/** `2026-2027` */
export const seasonName = (season: number): string => `${season}-${season + 1}`

export const firstDayOf = (season: number): string => `${season}-09-01`
export const lastDayOf = (season: number): string => `${season + 1}-08-31`
export const seasonDays = (season: number): { from: string; to: string } => ({
  from: firstDayOf(season),
  to: lastDayOf(season),
})

/** What a list of seasons offers, latest first. */
export const recentSeasons = (latest: number): number[] => Array.from({ length: 10 }, (_, back) => latest - back)
