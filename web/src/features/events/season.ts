import type { Days } from '#shared/sessions'

/** A season is named by the year in which it begins. */
export const seasonDays = (year: number): Days => ({ from: `${year}-09-01`, to: `${year + 1}-08-31` })

export const seasonName = (year: number): string => `Saison ${year}-${year + 1}`
