import type { Cast } from './people'

export async function seedClaims(cast: Cast): Promise<void> {
  void cast
}
