import type { Cast } from '#server/people/cast'

export const rank = 170

/** This season's budget: last season's figures, a little higher, in round sums. */
export async function seed({ treasurer }: Cast): Promise<void> {
  const { period, lines } = await treasurer.call('GET /api/assembly', { query: {} })
  const planned = lines.map(({ id, previousCents }) => ({
    categoryId: id,
    amountCents: Math.ceil((previousCents * 1.05) / 50_00) * 50_00,
  }))
  await treasurer.call('PUT /api/accounting/periods/{id}/budget', {
    params: { id: period.id },
    body: { version: 0, lines: planned },
  })
}
