import { conflict, notFound } from '#platform/errors'
import { getStoredSettings, groupsIn, SETTINGS_KEY, withDefaults, type StoredSettings } from '#platform/settings'
import { atVersion, check, putNext, type Write } from '#platform/writes'
import { MAX_WEEKLY_TIMES, type Settings } from '#shared/platform/settings'
import type { Group } from '#shared/platform/timetable'

/** The groups are stored with the settings, since every page shows the hours that come from them. */
export interface Timetable {
  groups: Group[]
  settings: Settings
  stored: StoredSettings
}

export async function getTimetable(): Promise<Timetable> {
  const stored = await getStoredSettings()
  return { groups: groupsIn(stored), settings: withDefaults(stored), stored }
}

export function groupIn({ groups }: Timetable, id: string): Group {
  const group = groups.find((each) => each.id === id)
  if (!group) throw notFound("Ce groupe n'existe plus.")
  return group
}

export function checkSize(groups: Group[]): Group[] {
  if (groups.flatMap(({ times }) => times).length > MAX_WEEKLY_TIMES)
    throw conflict('too_many_times', `Le club compte au plus ${MAX_WEEKLY_TIMES} horaires par semaine.`)
  return groups
}

export const saveGroups = ({ stored }: Timetable, groups: Group[]): Write =>
  putNext(
    { ...SETTINGS_KEY, entity: 'settings', values: { ...stored.values, groups: checkSize(groups) } },
    stored.version,
  )

/** Goes with whatever was decided on the timetable as it was read. */
export const timetableUnchanged = ({ stored: { version } }: Timetable): Write =>
  check(SETTINGS_KEY, version > 0 ? atVersion(version) : { when: 'attribute_not_exists(pk)' })
