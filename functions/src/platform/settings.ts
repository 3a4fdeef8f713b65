import { DEFAULT_SETTINGS } from '#shared/platform/default-settings'
import type { Settings } from '#shared/platform/settings'
import { get, type Key } from './table'

export const SETTINGS_KEY: Key = { pk: 'CLUB', sk: 'SETTINGS' }

export interface StoredSettings {
  values: Partial<Settings>
  version: number
}

export const withDefaults = (stored?: StoredSettings): Settings => ({ ...DEFAULT_SETTINGS, ...stored?.values })

export const getSettings = async (): Promise<Settings> => withDefaults(await get<StoredSettings>(SETTINGS_KEY))
