import { firstDayOf, lastDayOf } from '#shared/season'
import type { Days } from '#shared/sessions'

export const seasonDays = (season: number): Days => ({ from: firstDayOf(season), to: lastDayOf(season) })
