import type { Cast } from '#server/people/cast'
import { payDues } from './fixtures'

export const rank = 125

/** A part payment on the school's invoice, and a tube sold at the gym. */
export async function seed({ treasurer }: Cast): Promise<void> {
  const [dues, products] = await Promise.all([
    treasurer.call('GET /api/dues', { query: {} }),
    treasurer.call('GET /api/counter-sales/products'),
  ])
  const invoiceIds = dues.items.flatMap(({ id, type }) => (type === 'invoice' ? id : []))
  await payDues(treasurer, invoiceIds, { means: 'cash', amountCents: 100_00 })
  const lines = products.items.flatMap(({ id, name }) =>
    name.startsWith('Tube') ? { productId: id, quantity: 1 } : [],
  )
  await treasurer.call('POST /api/counter-sales', { body: { lines, means: 'cash' } })
}
