import type { Caller } from '#people/public'
import { conflict, invalid, staleVersion } from '#platform/errors'
import { discardFile } from '#platform/files'
import { newId } from '#platform/ids'
import { acceptUpload } from '#platform/uploads'
import type { Product, ProductEdit, ProductInput } from '#shared/money/shop/shop'
import { isUploaded, variantsOf, type Stock } from '#shared/money/shop/shop-rules'
import { imageUrl } from '#shared/platform/file-rules'
import type { StoredProduct } from './store'

/** An uploaded picture belongs to one product, and goes with it: its address cannot be given to another. */
export async function pictureOf(input: ProductInput, caller: Caller, current?: Product): Promise<string> {
  if (input.imageUploadId)
    return imageUrl((await acceptUpload(caller, input.imageUploadId, 'images', 'imageUploadId')).id)
  if (input.imageUrl && (!isUploaded(input.imageUrl) || input.imageUrl === current?.imageUrl)) return input.imageUrl
  throw invalid({ imageUrl: "Cette image n'est pas celle du produit. Veuillez en choisir une autre." })
}

/** Follows the write that let go of it. */
export async function discardPicture(url: string): Promise<void> {
  if (isUploaded(url)) await discardFile(`images/${url.split('/').at(-1)}`)
}

export function newProduct({ imageUploadId, ...input }: ProductInput, picture: string, now: Date): StoredProduct {
  const counts = { supplied: input.stock, version: 1, revision: 0 }
  return { ...input, ...counts, id: newId('prd'), imageUrl: picture, createdAt: now.toISOString() }
}

/** All but the picture. */
export function edited(product: StoredProduct, edit: ProductEdit): StoredProduct {
  const { name, description, priceCents, category, active, version } = edit
  if (version !== product.version) throw staleVersion()
  const stock = adjusted(product.stock, edit)
  const supplied = { ...product.supplied }
  for (const variant of variantsOf({ ...product.stock, ...stock }))
    supplied[variant] = (supplied[variant] ?? 0) + (stock[variant] ?? 0) - (product.stock[variant] ?? 0)
  return { ...product, name, description, priceCents, category, active, stock, supplied, version: version + 1 }
}

function adjusted(current: Stock, { stock: typed, stockRead }: ProductEdit): Stock {
  const stock: Stock = {}
  for (const variant of variantsOf(typed)) {
    const [wanted = 0, left] = [typed[variant], current[variant]]
    const sold = left === undefined ? 0 : (stockRead[variant] ?? left) - left
    // Someone who types 0 wants none on sale, whatever was sold or given back meanwhile.
    const emptied = wanted === 0 && stockRead[variant] !== 0
    if (sold > wanted && !emptied) {
      const message = `Des commandes en ont pris ${sold} depuis l'ouverture de cette fiche : saisissez au moins ${sold}, ou 0.`
      throw conflict('stock_sold', message, { [`stock.${variant}`]: message })
    }
    stock[variant] = emptied ? 0 : wanted - sold
  }
  return stock
}
