import type { Cast } from './people'

export async function seedLicences(cast: Cast): Promise<void> {
  void cast
}
