import { DEFAULT_SETTINGS } from '#shared/default-settings'
import type { Settings } from '#shared/settings'
import { get, type Key } from './table'

export const SETTINGS_KEY: Key = { pk: 'CLUB', sk: 'SETTINGS' }

export interface StoredSettings {
  values: Partial<Settings>
  version: number
}

export async function getSettings(): Promise<Settings> {
  return { ...DEFAULT_SETTINGS, ...(await get<StoredSettings>(SETTINGS_KEY))?.values }
}
