import type { CartLine, OrderLine } from './shop'

export const PRODUCT_CATEGORIES = { shuttlecock: 'Volants', apparel: 'Vêtements' }
export const SIZES = ['XS', 'S', 'M', 'L', 'XL', 'XXL'] as const
export type Size = (typeof SIZES)[number]

/** What stock is counted by: a size, or `unique` for a product that has none. */
export const VARIANTS = ['unique', ...SIZES] as const
export type Variant = (typeof VARIANTS)[number]
export type Stock = Partial<Record<Variant, number>>

export const ORDER_STATUSES = ['pending', 'paid', 'delivered', 'cancelled'] as const
export type OrderStatus = (typeof ORDER_STATUSES)[number]

export const ORDER_STATUS_LABELS: Record<OrderStatus, string> = {
  pending: 'En attente',
  paid: 'Payée',
  delivered: 'Livrée',
  cancelled: 'Annulée',
}

/** An order writes once per product, so its lines keep it within one transaction. */
export const SHOP_LIMITS = { lines: 30, quantity: 50, stock: 100_000, priceCents: 10_000_00 }

/** Those that a product comes in, smallest first. */
export const variantsOf = (stock: Stock): Variant[] => VARIANTS.filter((variant) => variant in stock)

/** `Maillot (M)` */
export const articleName = ({ name, variant }: { name: string; variant: Variant }): string =>
  variant === 'unique' ? name : `${name} (${variant})`

/** `2 × Maillot (M)` */
export const describeLine = (line: OrderLine): string => `${line.quantity} × ${articleName(line)}`

export const sameArticle = (a: Omit<CartLine, 'quantity'>, b: Omit<CartLine, 'quantity'>): boolean =>
  a.productId === b.productId && a.variant === b.variant

export const isUploaded = (imageUrl: string): boolean => /^\/api\/public\/images\/\w+$/.test(imageUrl)

/** Stands for the buyer of an order that has none. */
export const COUNTER_SALE = 'Vente au comptoir'
