import { isLong, withHours, type ClubEvent } from '#life/public'
import type { AnyItem } from '#platform/whole-table'
import { DEFAULT_GROUPS, DEFAULT_SETTINGS } from '#shared/platform/default-settings'
import { formatTime, parisDate } from '#shared/platform/format'
import type { Settings } from '#shared/platform/settings'
import { weekday } from '#shared/platform/time'
import { labelOf, type Group, type Hours } from '#shared/platform/timetable'
import type { Stored } from './migrations'

/** A club of format 1 that never saved a setting has no item for the migration to fill. */
export const BLANK_SETTINGS = { pk: 'CLUB', sk: 'SETTINGS', entity: 'settings', values: {}, version: 1 }

type Values = Partial<Settings> & { groups?: Group[] }

/** Ages were words in a label, and refused nobody. As limits, they would shut out players who book today. */
const FORMER_GROUPS = DEFAULT_GROUPS.map((group) => ({ ...group, label: labelOf(group), minAge: null, maxAge: null }))

/** Hours that a club saved are its own even where it changed nothing, so they must not read as examples. */
function toGroups(hours: Partial<Hours>): Group[] {
  const groups = withHours(FORMER_GROUPS, hours)
  return Object.values(hours).some(Boolean) ? groups.map((group) => ({ ...group, version: group.version + 1 })) : groups
}

/** Format 1 had three lists of hours, and gave every club the holidays of Alsace-Moselle and of zone B. */
function toValues({ openingHours, timetable, weeklyTemplate, ...values }: Values): Values & { groups: Group[] } {
  return {
    holidayRegion: 'alsace-moselle',
    schoolZone: 'B',
    ...values,
    groups: values.groups ?? toGroups({ openingHours, timetable, weeklyTemplate }),
  }
}

export const toSettings = (item: AnyItem): AnyItem => ({ ...item, values: toValues(item.values as Values) })

export const toHolidays = (item: AnyItem): AnyItem => ({ schoolZone: 'B', ...item })

export const withEnd = (item: AnyItem): AnyItem =>
  isLong(item as AnyItem & ClubEvent) ? { ...item, gsi4pk: 'MATCHES', gsi4sk: String(item.endsAt) } : item

/** A generated séance was changed by hand if it was edited, and differs from its line. */
export function toSeance(item: AnyItem, club: Stored): AnyItem {
  const { templateId, version, title, location, startsAt, endsAt, slots } = item as AnyItem & ClubEvent
  if (!templateId) return item
  const { groups, venue = DEFAULT_SETTINGS.venue } = toValues(club.at(BLANK_SETTINGS)?.values ?? {})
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
  return version > 1 && held.join() !== planned.join() ? { ...item, isCustom: true } : item
}
