import { staleVersion } from '#core/errors'
import { enqueue } from '#core/outbox'
import { serve } from '#core/serve'
import { getSettings, SETTINGS_KEY, type StoredSettings } from '#core/settings'
import { get } from '#core/table'
import { acceptUpload } from '#core/uploads'
import { putNext } from '#core/writes'
import { clubRoutes } from '#shared/club'
import { DEFAULT_SETTINGS } from '#shared/default-settings'
import type { Settings } from '#shared/settings'

const read = async (): Promise<StoredSettings> =>
  (await get<StoredSettings>(SETTINGS_KEY)) ?? { values: {}, version: 0 }

const whole = ({ values, version }: StoredSettings): Settings & { version: number } => ({
  ...DEFAULT_SETTINGS,
  ...values,
  version,
})

export const handler = serve(clubRoutes, {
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
