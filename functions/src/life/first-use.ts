import { enqueue } from '#platform/outbox'
import { getStoredSettings, SETTINGS_KEY } from '#platform/settings'
import { putNext, type Write } from '#platform/writes'

/** Brings a part into the menus. Every page holds the settings, so that costs no request. Use inside `optimistically`. */
export async function noteFirstUse(flag: 'hasTeams' | 'hasKeyholders'): Promise<Write[]> {
  const { values, version } = await getStoredSettings()
  if (values[flag]) return []
  return [
    putNext({ ...SETTINGS_KEY, entity: 'settings', values: { ...values, [flag]: true } }, version),
    enqueue({ kind: 'publish-site' }),
  ]
}
