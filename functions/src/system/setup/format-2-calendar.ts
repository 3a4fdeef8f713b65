import { withHours, type ClubEvent } from '#life/public'
import type { AnyItem } from '#platform/whole-table'
import { DEFAULT_GROUPS, DEFAULT_SETTINGS } from '#shared/platform/default-settings'
import { formatTime, parisDate } from '#shared/platform/format'
import type { Settings } from '#shared/platform/settings'
import { weekday } from '#shared/platform/time'
import type { Group } from '#shared/platform/timetable'
import type { Stored } from './migrations'

/** A club of format 1 that never saved a setting has no item for the migration to fill. */
export const BLANK_SETTINGS = { pk: 'CLUB', sk: 'SETTINGS', entity: 'settings', values: {}, version: 1 }

type Values = Partial<Settings> & { groups?: Group[] }

/** Format 1 had three lists of hours, and gave every club the holidays of Alsace-Moselle and of zone B. */
function toValues({ openingHours, timetable, weeklyTemplate, ...values }: Values): Values {
  const hasHours = openingHours ?? timetable ?? weeklyTemplate
  return {
    holidayRegion: 'alsace-moselle',
    schoolZone: 'B',
    ...values,
    ...(hasHours && { groups: withHours(DEFAULT_GROUPS, { openingHours, timetable, weeklyTemplate }) }),
  }
}

export const toSettings = (item: AnyItem): AnyItem => ({ ...item, values: toValues(item.values as Values) })

export const toHolidays = (item: AnyItem): AnyItem => ({ schoolZone: 'B', ...item })

/** A generated séance takes its group's ages. It was changed by hand if it was edited, and differs from its line. */
export function toSeance(item: AnyItem, club: Stored): AnyItem {
  const { templateId, version, title, location, startsAt, endsAt, slots } = item as AnyItem & ClubEvent
  if (!templateId) return item
  const { groups = DEFAULT_GROUPS, venue = DEFAULT_SETTINGS.venue } = toValues(club.at(BLANK_SETTINGS)?.values ?? {})
  const group = groups.find(({ times }) => times.some(({ id }) => id === templateId))
  const time = group?.times.find(({ id }) => id === templateId)
  if (!group || !time) return item

  const held = [
    title,
    location,
    weekday(parisDate(startsAt)),
    formatTime(startsAt),
    formatTime(endsAt),
    ...slots.map(({ capacity }) => capacity),
  ]
  const planned = [group.name, venue, time.weekday, time.from, time.to, group.capacity]
  const { minAge, maxAge } = group
  return {
    ...item,
    ...(minAge && { minAge }),
    ...(maxAge && { maxAge }),
    ...(version > 1 && held.join() !== planned.join() && { isCustom: true }),
  }
}
