import type { AnyItem } from '#platform/whole-table'

/** A club of format 1 that never saved a setting has no item for the migration to fill. */
export const BLANK_SETTINGS = { pk: 'CLUB', sk: 'SETTINGS', entity: 'settings', values: {}, version: 1 }

/** Format 1 gave every club the public holidays of Alsace-Moselle and the school holidays of zone B. */
export const toSettings = (item: AnyItem): AnyItem => ({
  ...item,
  values: { holidayRegion: 'alsace-moselle', schoolZone: 'B', ...(item.values as object) },
})

export const toHolidays = (item: AnyItem): AnyItem => ({ schoolZone: 'B', ...item })
