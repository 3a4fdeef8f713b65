import type { Cast } from './people'

export async function seedAccounting(cast: Cast): Promise<void> {
  void cast
}
