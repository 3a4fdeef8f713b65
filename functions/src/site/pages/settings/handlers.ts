import { withHours } from '#life/public'
import { getPaymentOffer } from '#money/public'
import { handling } from '#people/public'
import { staleVersion } from '#platform/errors'
import { enqueue } from '#platform/outbox'
import {
  getSettings,
  getStoredSettings,
  groupsIn,
  SETTINGS_KEY,
  withDefaults,
  type StoredSettings,
} from '#platform/settings'
import { acceptUpload } from '#platform/uploads'
import { putNext } from '#platform/writes'
import type { Settings } from '#shared/platform/settings'
import { settingsRoutes } from '#shared/site/pages/settings'
import { withLogos } from './partners'

const whole = (stored: StoredSettings): Settings & { version: number } => ({
  ...withDefaults(stored),
  version: stored.version,
})

export const settingsHandlers = handling(settingsRoutes, {
  'GET /api/public/club': getSettings,

  'GET /api/settings': async () => {
    const [stored, { isOnline }] = await Promise.all([getStoredSettings(), getPaymentOffer()])
    return { ...whole(stored), isPaidOnline: isOnline }
  },

  'PUT /api/settings': async ({ body, caller, commit }) => {
    const { version, logoUploadId, photoUploadId, partners, openingHours, timetable, weeklyTemplate, ...changes } = body
    const before = await getStoredSettings()
    if (before.version !== version) throw staleVersion()
    const values = { ...before.values, ...changes }
    if (openingHours ?? timetable ?? weeklyTemplate)
      values.groups = withHours(groupsIn(before), { openingHours, timetable, weeklyTemplate })
    // A replaced logo stays in the bucket, since a cached page may still name it.
    if (logoUploadId !== undefined)
      values.logoId = logoUploadId && (await acceptUpload(caller, logoUploadId, 'images', 'logoUploadId')).id
    if (photoUploadId !== undefined)
      values.photoId = photoUploadId && (await acceptUpload(caller, photoUploadId, 'images', 'photoUploadId')).id
    if (partners) values.partners = await withLogos(caller, partners, before.values.partners)

    const save = putNext({ ...SETTINGS_KEY, entity: 'settings', values }, version, staleVersion)
    return commit([save, enqueue({ kind: 'publish-site' })], whole({ values, version: version + 1 }))
  },
})
