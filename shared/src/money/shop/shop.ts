import * as z from 'zod'
import * as field from '../../platform/fields'
import type { Routes } from '../../platform/route'
import { cents, chequeInput, means } from '../money-fields'
import { isUploaded, ORDER_STATUSES, SHOP_LIMITS, VARIANTS, variantsOf } from './shop-rules'

export const BAD_PRICE = 'Le prix doit être un nombre positif'
export const NO_IMAGE = "L'URL de l'image est requise"

export const productPrice = cents(0, BAD_PRICE).max(SHOP_LIMITS.priceCents, 'Le prix ne peut pas dépasser 10 000 €')

export const stockQuantity = z
  .int('La quantité en stock doit être un nombre entier')
  .min(0, 'La quantité en stock ne peut pas être négative')
  .max(SHOP_LIMITS.stock, `La quantité en stock ne peut pas dépasser ${SHOP_LIMITS.stock}`)

const isHttps = (url: string): boolean => /^https:\/\/\S+$/i.test(url) && URL.canParse(url)

export const productFields = z.object({
  name: field.line(120, 'Le nom est requis'),
  description: field.optionalText(1000),
  priceCents: productPrice,
  category: z.enum(['shuttlecock', 'apparel'], { error: field.whenMissing('La catégorie est requise') }),
  imageUrl: field
    .optionalLine(2000)
    .refine((url) => !url || isHttps(url) || isUploaded(url), "L'URL de l'image doit commencer par https://"),
  /** Takes the place of `imageUrl`. */
  imageUploadId: field.id.optional(),
  active: z.boolean().default(true),
  stock: z.partialRecord(z.enum(VARIANTS), stockQuantity).default({ unique: 0 }),
})
export type ProductInput = z.output<typeof productFields>

function checkProduct({ imageUrl, imageUploadId, category, stock }: ProductInput, context: z.RefinementCtx): void {
  const refuse = (name: string, message: string): void => context.addIssue({ code: 'custom', path: [name], message })
  const variants = variantsOf(stock)
  if (!imageUrl && !imageUploadId) refuse('imageUrl', NO_IMAGE)
  if (variants.length === 0) refuse('stock', 'La quantité en stock est requise')
  else if (category !== 'apparel' && variants.some((variant) => variant !== 'unique'))
    refuse('stock', 'Seuls les vêtements ont des tailles')
  else if ('unique' in stock && variants.length > 1)
    refuse('stock', 'Le stock se compte soit par taille, soit sans taille')
}

const stock = z.partialRecord(z.enum(VARIANTS), z.int().min(0))

const productEdit = productFields
  .extend({
    version: field.version,
    /** The stock that was read. Only its difference with `stock` is applied, so a sale made meanwhile stays made. */
    stockRead: stock,
  })
  .superRefine(checkProduct)
export type ProductEdit = z.output<typeof productEdit>

const product = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string().nullable(),
  priceCents: z.int(),
  category: productFields.shape.category,
  imageUrl: z.string(),
  active: z.boolean(),
  /** What is left to sell: an order takes its articles at once. */
  stock,
  createdAt: z.string(),
  version: z.int(),
})
export type Product = z.output<typeof product>

export const cartLine = z.object({
  productId: field.id,
  variant: z.enum(VARIANTS).default('unique'),
  quantity: z
    .int('La quantité doit être un nombre entier')
    .min(1, "La quantité doit être d'au moins 1")
    .max(SHOP_LIMITS.quantity, `La quantité ne peut pas dépasser ${SHOP_LIMITS.quantity}`),
})
export type CartLine = z.output<typeof cartLine>

export const orderInput = z.object({
  lines: z
    .array(cartLine)
    .min(1, 'Votre panier est vide')
    .max(SHOP_LIMITS.lines, { error: `Une commande compte au plus ${SHOP_LIMITS.lines} lignes`, abort: true })
    .refine(
      (lines) => new Set(lines.map(({ productId, variant }) => `${productId} ${variant}`)).size === lines.length,
      'Un article figure deux fois',
    ),
  note: field.optionalText(300),
  /** The total that the buyer saw. It sets no price: if it is not the real one, the order is refused. */
  expectedTotalCents: z.int().optional(),
})
export type OrderInput = z.output<typeof orderInput>

const counterSale = orderInput.omit({ note: true }).extend({ means })
export type CounterSale = z.output<typeof counterSale>

const orderLine = cartLine.extend({ name: z.string(), unitPriceCents: z.int() })
export type OrderLine = z.output<typeof orderLine>

const order = z.object({
  id: z.string(),
  /** Short enough for the back of a cheque. */
  reference: z.string(),
  /** Empty for a sale at the counter. */
  memberId: z.string(),
  status: z.enum(ORDER_STATUSES),
  lines: z.array(orderLine),
  totalCents: z.int(),
  paidCents: z.int(),
  /** What the buyer still owes, or if negative is owed. */
  dueCents: z.int(),
  note: z.string().nullable(),
  createdAt: z.string(),
  payment: z.object({ means, paidOn: z.string() }).optional(),
  deliveredAt: z.string().optional(),
  cancellation: z.object({ at: z.string(), reason: z.string().nullable() }).optional(),
})
export type Order = z.output<typeof order>

const staffOrder = order.extend({ buyer: z.string() })
export type StaffOrder = z.output<typeof staffOrder>

export const payment = z.object({
  means,
  paidOn: field.pastDate('La date du paiement est requise').optional(),
  cheque: chequeInput.optional(),
})
export const cancellation = z.object({
  reason: field.optionalText(500),
  /** How a paid order is refunded, if not as it was paid. */
  refundBy: means.optional(),
  /** The buyer's cheque was handed back unbanked, so there is no refund. */
  chequeReturned: z.boolean().optional(),
})

const statusChange = z.discriminatedUnion(
  'status',
  [
    payment.extend({ status: z.literal('paid') }),
    z.object({ status: z.literal('delivered') }),
    cancellation.extend({ status: z.literal('cancelled') }),
  ],
  'Le statut doit être paid, delivered ou cancelled',
)
export type StatusChange = z.output<typeof statusChange>

export const shopRoutes = {
  'GET /api/shop': {
    summary: 'Whether the shop is open and, if so, what it sells',
    access: 'newcomer',
    reply: z.object({ open: z.boolean(), products: z.array(product) }),
  },
  'GET /api/products': { summary: 'Every product, on sale or not', access: ['admin'], reply: field.listOf(product) },
  'POST /api/products': {
    summary: 'Add a product',
    label: "Création d'un produit",
    access: ['admin'],
    creates: true,
    body: productFields.superRefine(checkProduct),
    reply: product,
  },
  'PUT /api/products/{id}': {
    summary: 'Edit a product; its stock moves by the difference between `stock` and `stockRead`',
    label: "Modification d'un produit",
    access: ['admin'],
    body: productEdit,
    reply: product,
  },
  'DELETE /api/products/{id}': {
    summary: 'Delete a product; orders keep its name and price',
    label: "Suppression d'un produit",
    access: ['admin'],
  },
  'GET /api/me/orders': {
    summary: "The caller's orders, newest first",
    access: 'newcomer',
    query: z.object({ cursor: field.cursor }),
    reply: field.listOf(order),
  },
  'POST /api/me/orders': {
    summary: 'Order; 409 `shop_closed`, `not_on_sale`, `out_of_stock` or `price_changed`',
    access: 'newcomer',
    creates: true,
    body: orderInput,
    reply: order,
  },
  'POST /api/me/orders/{id}/cancel': { summary: "Cancel one's own pending order", access: 'newcomer', reply: order },
  'GET /api/orders': {
    summary: 'Orders, newest first; `open` is pending or paid, and `season` the year in which one begins',
    access: ['treasurer'],
    query: z.object({
      status: z.enum(['open', ...ORDER_STATUSES]).optional(),
      season: field.seasonInQuery.optional(),
      cursor: field.cursor,
    }),
    reply: field.listOf(staffOrder),
  },
  'PUT /api/orders/{id}/status': {
    summary:
      'Mark an order paid, which posts its entry; delivered; or cancelled, which restocks and reverses the entry',
    label: "Changement de statut d'une commande",
    access: ['treasurer'],
    body: statusChange,
    reply: order,
  },
  'DELETE /api/orders/{id}/delivery': {
    summary: 'Take back a delivery: the order is paid, and can be delivered or cancelled',
    label: "Annulation de la livraison d'une commande",
    access: ['treasurer'],
    reply: order,
  },
  'DELETE /api/orders/{id}/payment': {
    summary: 'Take back a payment noted by mistake, with its entry, unless that is banked, matched or closed',
    label: "Annulation du paiement d'une commande",
    access: ['treasurer'],
    reply: order,
  },
  'GET /api/counter-sales/products': {
    summary: 'What can be sold at the counter, whether or not the shop is open',
    access: ['treasurer'],
    reply: field.listOf(product),
  },
  'POST /api/counter-sales': {
    summary: 'Sell on the spot: an order with no buyer, paid and delivered at once',
    label: 'Vente au comptoir',
    access: ['treasurer'],
    creates: true,
    body: counterSale,
    reply: order,
  },
  'DELETE /api/counter-sales/{id}': {
    summary: 'Take back a sale noted by mistake: its articles go back in stock, and its entry is deleted',
    label: "Annulation d'une vente au comptoir",
    access: ['treasurer'],
    reply: order,
  },
} as const satisfies Routes
