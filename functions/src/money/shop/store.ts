import { notFound } from '#platform/errors'
import { byId } from '#platform/lists'
import { count, get, getMany, queryAll, queryPage, type Item, type Key, type Page } from '#platform/table'
import { insert, put, putNext, remove, update, type Condition, type Write } from '#platform/writes'
import type { Order, Product } from '#shared/money/shop/shop'
import { variantsOf, type OrderStatus, type Stock } from '#shared/money/shop/shop-rules'

const PAGE_SIZE = 200

export interface StoredProduct extends Product {
  /** Raised by every write, sales included; `version` counts edits alone. */
  revision: number
  /** All that admins have put on sale, less what they withdrew. Less what orders hold, it gives the stock. */
  supplied: Stock
}

export interface StoredOrder extends Order {
  version: number
  /** The places in `lines` of those that went back in stock when it was cancelled. */
  restocked?: number[]
}

const productKey = (id: string): Key => ({ pk: `PRODUCT#${id}`, sk: 'PRODUCT' })
const orderKey = (id: string): Key => ({ pk: `ORDER#${id}`, sk: 'ORDER' })

const productItem = (product: StoredProduct): StoredProduct & Item => ({
  ...product,
  ...productKey(product.id),
  entity: 'product',
  gsi1pk: 'PRODUCTS',
  gsi1sk: product.id,
})

const orderItem = (order: StoredOrder): StoredOrder & Item => ({
  ...order,
  ...orderKey(order.id),
  entity: 'order',
  gsi1pk: 'ORDERS',
  gsi1sk: `${order.createdAt}#${order.id}`,
  gsi2pk: `ORDERS#${order.status}`,
  gsi2sk: `${order.createdAt}#${order.id}`,
  ...(order.memberId && { gsi3pk: `MEMBER#${order.memberId}`, gsi3sk: `ORDER#${order.createdAt}#${order.id}` }),
})

export async function getProduct(id: string): Promise<StoredProduct> {
  const product = await get<StoredProduct>(productKey(id))
  if (!product) throw notFound("Ce produit n'existe pas, ou a été supprimé.")
  return product
}

export const getProducts = async (ids: string[]): Promise<Map<string, StoredProduct>> =>
  byId(await getMany<StoredProduct>(ids.map(productKey)))

/** Shuttles before apparel, then by name. */
export async function listProducts(): Promise<StoredProduct[]> {
  const products = await queryAll<StoredProduct>({ index: 'gsi1', pk: 'PRODUCTS' })
  return products.sort((a, b) => b.category.localeCompare(a.category) || a.name.localeCompare(b.name, 'fr'))
}

export const insertProduct = (product: StoredProduct): Write => insert(productItem(product))

const untouched = ({ revision }: StoredProduct): Condition => ({ when: 'revision = :revision', values: { revision } })

/** Fails if anyone has bought, cancelled or edited since `before` was read. */
export const replaceProduct = (before: StoredProduct, after: StoredProduct): Write =>
  put(productItem({ ...after, revision: before.revision + 1 }), untouched(before))

export const removeProduct = (product: StoredProduct): Write => remove(productKey(product.id), untouched(product))

/**
 * Adds to the stock, or takes from it while enough is left. Other sales leave that condition true, so a rush of buyers
 * need not read again after each other. The version pins the price and the sizes.
 */
export function moveStock({ id, version }: Product, changes: Stock): Write {
  const variants = variantsOf(changes)
  const moves = variants.map((variant) => `stock.#${variant} = stock.#${variant} + :by${variant}`)
  const enough = variants.map((variant) => `stock.#${variant} >= :needed${variant}`)
  const amounts = Object.entries(changes).flatMap(([variant, by]) => [
    [`by${variant}`, by],
    [`needed${variant}`, -by],
  ])
  return update(productKey(id), `SET ${moves.join(', ')} ADD revision :one`, {
    when: ['#version = :version', ...enough].join(' AND '),
    values: { ...Object.fromEntries(amounts), version, one: 1 },
  })
}

export const findOrder = (id: string): Promise<StoredOrder | undefined> => get(orderKey(id))

/** With a `memberId`, someone else's order is as good as missing. */
export async function getOrder(id: string, memberId?: string): Promise<StoredOrder> {
  const order = await findOrder(id)
  if (!order || (memberId && order.memberId !== memberId)) throw notFound("Cette commande n'existe pas.")
  return order
}

export const insertOrder = (order: StoredOrder): Write => insert(orderItem(order))

export const replaceOrder = ({ version }: StoredOrder, after: StoredOrder): Write => putNext(orderItem(after), version)

// Paris is on summer time on 1 September. Saying so keeps time zones out of the bundle.
const startOf = (season: number): string => `${season}-08-31T22:00:00.000Z`

/** Newest first. */
export function listOrders(
  { status, season, cursor }: { status?: OrderStatus; season?: number; cursor?: string },
  limit = PAGE_SIZE,
): Promise<Page<StoredOrder>> {
  const between: [string, string] | undefined = season ? [startOf(season), startOf(season + 1)] : undefined
  const partition = status
    ? { index: 'gsi2' as const, pk: `ORDERS#${status}` }
    : { index: 'gsi1' as const, pk: 'ORDERS' }
  return queryPage({ ...partition, between, descending: true }, limit, cursor)
}

/** Those that wait for a payment or a delivery, newest first. They are few, so there is one page. */
export async function listOpenOrders(season?: number): Promise<Page<StoredOrder>> {
  const pages = await Promise.all(
    (['pending', 'paid'] as const).map((status) => listOrders({ status, season }, Infinity)),
  )
  // An order that is being paid may show in both partitions.
  const orders = [...byId(pages.flatMap(({ items }) => items)).values()]
  return { items: orders.toSorted((a, b) => b.createdAt.localeCompare(a.createdAt)) }
}

export const listOrdersOf = (memberId: string, cursor?: string): Promise<Page<StoredOrder>> =>
  queryPage({ index: 'gsi3', pk: `MEMBER#${memberId}`, prefix: 'ORDER#', descending: true }, PAGE_SIZE, cursor)

export const countPendingOrders = (): Promise<number> => count({ index: 'gsi2', pk: 'ORDERS#pending' })

export const latestOrders = async (limit: number): Promise<Order[]> => (await listOrders({}, limit)).items
