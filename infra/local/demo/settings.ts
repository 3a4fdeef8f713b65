import type { Cast } from './people'

export async function seedSettings(cast: Cast): Promise<void> {
  void cast
}
