import * as z from 'zod'
import { typedEuros } from '#shared/money/money-fields'
import { BAD_PRICE, NO_IMAGE, productFields, productPrice, stockQuantity, type Product } from '#shared/money/shop/shop'
import { isUploaded, SIZES, variantsOf, type Size, type Stock, type Variant } from '#shared/money/shop/shop-rules'
import { formatAmount } from '#shared/platform/money'

/** The stock fields on show. */
export const countedBy = (sizes: Size[]): Variant[] =>
  sizes.length > 0 ? SIZES.filter((size) => sizes.includes(size)) : ['unique']

const fields = productFields.pick({ name: true, description: true, category: true, imageUrl: true }).extend({
  priceCents: z.string().regex(/\d/, BAD_PRICE).pipe(typedEuros(productPrice)),
  /** The file to upload, named so that the server's refusal of it lands there. */
  imageUploadId: z.instanceof(File).nullable(),
  /** The picture uploaded earlier, which stays unless another is given. */
  keptImage: z.string(),
  active: z.boolean(),
  sizes: z.array(z.enum(SIZES)),
  stock: z.record(z.string(), z.union([z.number(), z.literal('')])),
})
export type ProductDraft = z.input<typeof fields>

export const productDraft = fields
  .superRefine(
    ({ imageUrl, imageUploadId, keptImage, sizes, stock }, context) => {
      if (!imageUrl && !imageUploadId && !keptImage)
        context.addIssue({ code: 'custom', path: ['imageUrl'], message: NO_IMAGE })
      for (const variant of countedBy(sizes)) {
        const message = stockQuantity.safeParse(stock[variant]).error?.issues[0]?.message
        if (message) context.addIssue({ code: 'custom', path: ['stock', variant], message })
      }
    },
    // Even when another field is refused, so that every fault is told at once.
    { when: () => true },
  )
  .transform(({ sizes, stock, keptImage, imageUrl, imageUploadId: file, ...rest }) => ({
    ...rest,
    file,
    imageUrl: imageUrl ?? keptImage,
    stock: Object.fromEntries(countedBy(sizes).map((variant) => [variant, stock[variant]])) as Stock,
  }))

const NO_STOCK = Object.fromEntries(['unique', ...SIZES].map((variant) => [variant, 0]))

export function toDraft(product?: Product): ProductDraft {
  const image = product?.imageUrl ?? ''
  return {
    name: product?.name ?? '',
    description: product?.description ?? '',
    priceCents: product ? formatAmount(product.priceCents) : '',
    category: product?.category ?? 'shuttlecock',
    imageUrl: isUploaded(image) ? '' : image,
    keptImage: isUploaded(image) ? image : '',
    imageUploadId: null,
    active: product?.active ?? true,
    sizes: variantsOf(product?.stock ?? {}).filter((variant) => variant !== 'unique'),
    stock: { ...NO_STOCK, ...product?.stock },
  }
}
