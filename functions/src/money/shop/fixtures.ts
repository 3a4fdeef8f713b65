import type { Answer, Client } from '#local/client'
import { png, upload } from '#local/files'
import type { Order, Product } from '#shared/money/shop/shop'
import type { Stock, Variant } from '#shared/money/shop/shop-rules'
import type { Input } from '#shared/platform/contract'

type ProductBody = Input<'POST /api/products'>['body']

export const PRODUCT: ProductBody = {
  name: 'Tube de volants',
  priceCents: 1990,
  category: 'shuttlecock',
  imageUrl: 'https://example.org/tube.png',
  stock: { unique: 10 },
}

export const createProduct = (admin: Client, changes: Partial<ProductBody> = {}): Promise<Product> =>
  admin.call('POST /api/products', { body: { ...PRODUCT, ...changes } })

/** Saves the form that was opened on `product`. */
export const saveProduct = (admin: Client, product: Product, changes: object): Promise<Answer<Product>> =>
  admin.send('PUT /api/products/{id}', { params: product, body: { ...product, stockRead: product.stock, ...changes } })

export const stockOf = async (admin: Client, { id }: Product): Promise<Stock | undefined> =>
  (await admin.call('GET /api/products')).items.find((product) => product.id === id)?.stock

export const buy = (buyer: Client, { id }: Product, quantity = 1, variant?: Variant): Promise<Answer<Order>> =>
  buyer.send('POST /api/me/orders', { body: { lines: [{ productId: id, variant, quantity }] } })

export const setStatus = (staff: Client, { id }: Order, status: string, details = {}): Promise<Answer<Order>> =>
  staff.send('PUT /api/orders/{id}/status', { params: { id }, body: { status, ...details } })

/** For a browser, which would ask another host for the usual picture. */
export const withPicture = async (admin: Client, changes: Partial<ProductBody> = {}): Promise<Product> =>
  createProduct(admin, { ...changes, imageUploadId: await upload(admin, 'image', png()) })
