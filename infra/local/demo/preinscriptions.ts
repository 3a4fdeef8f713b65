import type { Cast } from './people'

export async function seedPreinscriptions(cast: Cast): Promise<void> {
  void cast
}
