import { newcomerLimit, notify, takeAllowance } from '#people/public'
import { conflict, invalid } from '#platform/errors'
import { newId } from '#platform/ids'
import type { Write } from '#platform/writes'
import type { CartLine, OrderInput, OrderLine, Product } from '#shared/money/shop/shop'
import { articleName } from '#shared/money/shop/shop-rules'
import { NEWCOMER_LIMITS } from '#shared/people/newcomers'
import { formatEuros, MAX_CENTS, sum } from '#shared/platform/money'
import { saveDue } from '../dues/store'
import { orderPlaced } from './notices'
import { dueOfOrder } from './owner'
import { findOrder, getProducts, moveStock, replaceOrder, type StoredOrder } from './store'

const REFERENCE_LENGTH = 6

export const productsIn = (lines: CartLine[]): Promise<Map<string, Product>> =>
  getProducts(lines.map(({ productId }) => productId))

/** One write per product, since a transaction names each item once. */
export function stockMoves(lines: CartLine[], products: Map<string, Product>, direction: 1 | -1): Write[] {
  return [...products.values()].flatMap((product) => {
    const changes = lines
      .filter(({ productId }) => productId === product.id)
      .map(({ variant, quantity }) => [variant, direction * quantity])
    return changes.length > 0 ? [moveStock(product, Object.fromEntries(changes))] : []
  })
}

function priced(line: CartLine, product: Product | undefined): OrderLine {
  if (!product?.active) throw conflict('not_on_sale', "Un article de votre panier n'est plus en vente.")
  const name = articleName({ name: product.name, variant: line.variant })
  const left = product.stock[line.variant]
  if (left === undefined) throw conflict('not_on_sale', `« ${product.name} » n'est pas proposé dans cette taille.`)
  if (left === 0) throw conflict('out_of_stock', `« ${name} » est épuisé.`)
  if (left < line.quantity) throw conflict('out_of_stock', `Il ne reste que ${left} × « ${name} ».`)
  return { ...line, name: product.name, unitPriceCents: product.priceCents }
}

/** An order that is not stored yet, and the writes that take its articles from the stock. */
export async function draftOrder(
  input: OrderInput,
  memberId: string,
  now: Date,
): Promise<{ order: StoredOrder; writes: Write[] }> {
  const products = await productsIn(input.lines)
  const lines = input.lines.map((line) => priced(line, products.get(line.productId)))
  const totalCents = sum(lines.map((line) => line.quantity * line.unitPriceCents))
  if (totalCents > MAX_CENTS) throw invalid({ lines: `Une commande ne peut pas dépasser ${formatEuros(MAX_CENTS)}` })
  if (totalCents !== (input.expectedTotalCents ?? totalCents))
    throw conflict(
      'price_changed',
      `Un prix a changé : le total est maintenant de ${formatEuros(totalCents)}. Vérifiez votre panier, puis commandez.`,
    )

  const id = newId('ord')
  const order: StoredOrder = {
    id,
    reference: id.slice(-REFERENCE_LENGTH),
    memberId,
    status: 'pending',
    lines,
    totalCents,
    paidCents: 0,
    dueCents: totalCents,
    note: input.note,
    createdAt: now.toISOString(),
    version: 0,
  }
  return { order, writes: stockMoves(lines, products, -1) }
}

export async function place(
  input: OrderInput,
  memberId: string,
  now: Date,
): Promise<{ order: StoredOrder; writes: Write[] }> {
  const { order, writes } = await draftOrder(input, memberId, now)
  return {
    order,
    writes: [
      ...writes,
      replaceOrder(order, order),
      saveDue(dueOfOrder(order)),
      ...notify([memberId], orderPlaced(order)),
    ],
  }
}

/** An unpaid order holds stock, so a newcomer has few, and small ones. */
export function allowOrder(accountId: string, { id, lines }: StoredOrder): Promise<Write> {
  const { articlesPerOrder, unpaidOrders } = NEWCOMER_LIMITS
  if (sum(lines.map(({ quantity }) => quantity)) > articlesPerOrder)
    throw newcomerLimit(`Pour l'instant, vous pouvez commander ${articlesPerOrder} articles à la fois.`)
  return takeAllowance(accountId, {
    kind: 'orders',
    ref: id,
    limit: unpaidOrders,
    stillHeld: async (ids) =>
      (await Promise.all(ids.map(findOrder))).flatMap((order) => (order?.status === 'pending' ? order.id : [])),
    refusal: `Vous avez déjà ${unpaidOrders} commandes à régler.`,
  })
}
