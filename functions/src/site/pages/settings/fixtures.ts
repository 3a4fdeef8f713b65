import type { Client } from '#local/client'
import type { Settings } from '#shared/platform/settings'

export async function changeSettings(
  admin: Client,
  changes: Partial<Settings> & { logoUploadId?: string | null },
): Promise<void> {
  const { version } = await admin.call('GET /api/settings')
  await admin.call('PUT /api/settings', { body: { ...changes, version } })
}
