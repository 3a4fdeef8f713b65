import type { Cast } from './people'

export async function seedContent(cast: Cast): Promise<void> {
  void cast
}
