import type { Client } from '#local/client'
import { upload } from '#local/files'
import type { Cast } from '#server/people/cast'
import { changeSettings } from '#server/site/pages/settings/fixtures'
import type { Order, Product } from '#shared/money/shop/shop'
import type { Variant } from '#shared/money/shop/shop-rules'
import type { Input } from '#shared/platform/contract'
import * as pictures from './demo-pictures'

export const rank = 80

export async function seed({ admin, treasurer, coach, member }: Cast): Promise<void> {
  const add = async (picture: Buffer, product: Input<'POST /api/products'>['body']): Promise<Product> =>
    admin.call('POST /api/products', { body: { ...product, imageUploadId: await upload(admin, 'image', picture) } })

  const [tube, shuttle, shirt] = await Promise.all([
    add(pictures.tube(), {
      name: 'Tube de 12 volants plume',
      description: 'Vitesse 77, pour les matchs et les tournois.',
      category: 'shuttlecock',
      priceCents: 2490,
      stock: { unique: 40 },
    }),
    add(pictures.shuttle(), {
      name: 'Boîte de 6 volants nylon',
      description: 'Résistants, pour débuter et pour le jeu libre.',
      category: 'shuttlecock',
      priceCents: 950,
      stock: { unique: 3 },
    }),
    add(pictures.shirt(), {
      name: 'Maillot du club',
      description: 'Tissu respirant, aux couleurs de Plumeville.',
      category: 'apparel',
      priceCents: 2200,
      stock: { XS: 4, S: 6, M: 9, L: 7, XL: 0 },
    }),
    add(pictures.shorts(), {
      name: 'Short du club',
      category: 'apparel',
      priceCents: 1600,
      stock: { S: 3, M: 5, L: 5 },
    }),
    changeSettings(admin, { shopOpen: true }),
  ])

  const order = (buyer: Client, ...wanted: [number, Product, Variant?][]): Promise<Order> => {
    const lines = wanted.map(([quantity, { id }, variant]) => ({ productId: id, variant, quantity }))
    return buyer.call('POST /api/me/orders', { body: { lines } })
  }
  const move = ({ id }: Order, body: Input<'PUT /api/orders/{id}/status'>['body']): Promise<Order> =>
    treasurer.call('PUT /api/orders/{id}/status', { params: { id }, body })

  await move(await move(await order(member, [2, tube]), { status: 'paid', means: 'cash' }), { status: 'delivered' })
  await move(await order(coach, [1, shirt, 'S']), { status: 'cancelled', reason: 'Erreur de taille' })
  await move(await order(coach, [1, shirt, 'L'], [3, tube]), { status: 'paid', means: 'transfer' })
  await order(member, [1, shirt, 'XS'], [1, shuttle])
}
