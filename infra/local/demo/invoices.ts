import type { Cast } from './people'

export async function seedInvoices(cast: Cast): Promise<void> {
  void cast
}
