import * as z from 'zod'
import { cartLine, type CartLine, type Product } from '#shared/money/shop/shop'
import { sameArticle, SHOP_LIMITS, type Variant } from '#shared/money/shop/shop-rules'
import { useMe } from '../../../lib/me'
import { CARTS_KEY } from '../../../lib/session'
import { createStore, useStore } from '../../../lib/store'

/** By account, so that two people who share a browser do not share a cart. */
const saved = z.record(z.string(), z.array(cartLine))
type Carts = z.output<typeof saved>

function load(): Carts {
  try {
    return saved.parse(JSON.parse(localStorage.getItem(CARTS_KEY) ?? '{}'))
  } catch {
    return {}
  }
}

const carts = createStore(load())
addEventListener('storage', () => carts.set(load()))

function save(next: Carts): void {
  carts.set(next)
  try {
    localStorage.setItem(CARTS_KEY, JSON.stringify(next))
  } catch {
    // Where storage is refused, the cart lasts as long as the page.
  }
}

export interface CartItem extends CartLine {
  product: Product
}

export interface Cart {
  items: CartItem[]
  /** Whether it holds articles that are no longer on sale, and so are not among the items. */
  hasLost: boolean
  quantityOf: (product: Product, variant: Variant) => number
  /** 0 takes the article out. */
  set: (product: Product, variant: Variant, quantity: number) => void
  dropLost: () => void
  clear: () => void
}

export const mostOf = (product: Product, variant: Variant): number =>
  Math.min(product.stock[variant] ?? 0, SHOP_LIMITS.quantity)

/** The cart keeps ids and quantities only: names, prices and stock are always the catalogue's. */
export function useCart(products: Product[]): Cart {
  const owner = useMe()?.id ?? ''
  const lines = useStore(carts)[owner] ?? []
  const items = lines.flatMap((line) => {
    const product = products.find(({ id, stock }) => id === line.productId && line.variant in stock)
    return product ? [{ ...line, product }] : []
  })
  const write = (next: CartLine[]): void =>
    save({
      ...carts.get(),
      [owner]: next.map(({ productId, variant, quantity }) => ({ productId, variant, quantity })),
    })

  return {
    items,
    hasLost: items.length < lines.length,
    quantityOf: ({ id }, variant) => lines.find((line) => sameArticle(line, { productId: id, variant }))?.quantity ?? 0,
    set({ id }, variant, quantity) {
      const line = { productId: id, variant, quantity }
      const index = lines.findIndex((each) => sameArticle(each, line))
      write((index < 0 ? [...lines, line] : lines.with(index, line)).filter((each) => each.quantity > 0))
    },
    dropLost: () => write(items),
    clear: () => write([]),
  }
}
