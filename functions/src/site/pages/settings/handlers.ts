import { handling } from '#people/public'
import { staleVersion } from '#platform/errors'
import { enqueue } from '#platform/outbox'
import { getSettings, SETTINGS_KEY, type StoredSettings } from '#platform/settings'
import { get } from '#platform/table'
import { acceptUpload } from '#platform/uploads'
import { putNext } from '#platform/writes'
import { DEFAULT_SETTINGS } from '#shared/platform/default-settings'
import type { Settings } from '#shared/platform/settings'
import { settingsRoutes } from '#shared/site/pages/settings'

const read = async (): Promise<StoredSettings> =>
  (await get<StoredSettings>(SETTINGS_KEY)) ?? { values: {}, version: 0 }

const whole = ({ values, version }: StoredSettings): Settings & { version: number } => ({
  ...DEFAULT_SETTINGS,
  ...values,
  version,
})

export const settingsHandlers = handling(settingsRoutes, {
  'GET /api/public/club': getSettings,

  'GET /api/settings': async () => whole(await read()),

  'PUT /api/settings': async ({ body: { version, logoUploadId, ...changes }, caller, commit }) => {
    const before = await read()
    if (before.version !== version) throw staleVersion()
    const values = { ...before.values, ...changes }
    // A replaced logo stays in the bucket, since a cached page may still name it.
    if (logoUploadId !== undefined)
      values.logoId = logoUploadId && (await acceptUpload(caller, logoUploadId, 'images', 'logoUploadId')).id

    const save = putNext({ ...SETTINGS_KEY, entity: 'settings', values }, version, staleVersion)
    return commit([save, enqueue({ kind: 'publish-site' })], whole({ values, version: version + 1 }))
  },
})
