import type { Cast } from './people'

export async function seedShop(cast: Cast): Promise<void> {
  void cast
}
