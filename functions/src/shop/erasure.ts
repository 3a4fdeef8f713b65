import { optimistically, transact } from '#core/writes'
import { getOrder, listOrdersOf, replaceOrder } from './store'

/** Orders stay, for the books and the stock; what was typed on them goes. Harmless to repeat. */
export async function eraseOrderTextsOf(memberId: string, cursor?: string): Promise<void> {
  const page = await listOrdersOf(memberId, cursor)
  for (const { id } of page.items.filter(({ note, cancellation }) => note || cancellation?.reason))
    await optimistically(async () => {
      const order = await getOrder(id)
      const cancellation = order.cancellation && { ...order.cancellation, reason: null }
      await transact([replaceOrder(order, { ...order, note: null, cancellation })])
    })
  if (page.cursor) await eraseOrderTextsOf(memberId, page.cursor)
}
