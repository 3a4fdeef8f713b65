import type { Settings } from '#shared/settings'
import type { Client } from '../client'

export async function changeSettings(
  admin: Client,
  changes: Partial<Settings> & { logoUploadId?: string | null },
): Promise<void> {
  const { version } = await admin.call('GET /api/settings')
  await admin.call('PUT /api/settings', { body: { ...changes, version } })
}
