import { Minus, Plus, ShoppingCart, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { orderInput, type Order } from '#shared/money/shop/shop'
import { articleName } from '#shared/money/shop/shop-rules'
import { formatEuros, sum } from '#shared/platform/money'
import { useWrite } from '../../../lib/queries'
import { IconButton } from '../../../ui/button'
import { Dialog } from '../../../ui/dialog'
import { Form, Submit, useSchemaForm } from '../../../ui/form'
import { TextAreaField } from '../../../ui/inputs'
import { Banner, Empty } from '../../../ui/states'
import { mostOf, type Cart, type CartItem } from './cart'
import { Picture } from './picture'

const schema = orderInput.pick({ note: true })

const priceOf = ({ product, quantity }: CartItem): number => product.priceCents * quantity
export const totalOf = (cart: Cart): number => sum(cart.items.map(priceOf))

interface CartDialogProps {
  cart: Cart
  onOrdered: (order: Order) => void
  onClose: () => void
}

export function CartDialog({ cart, onOrdered, onClose }: CartDialogProps): ReactNode {
  const place = useWrite('POST /api/me/orders')
  const form = useSchemaForm(schema, { note: '' })

  async function submit({ note }: { note: string | null }): Promise<void> {
    const lines = cart.items.map(({ product, ...line }) => line)
    const order = await place({ body: { lines, note, expectedTotalCents: totalOf(cart) } })
    cart.clear()
    onOrdered(order)
  }

  return (
    <Dialog title="Mon panier" onClose={onClose}>
      {cart.hasLost && (
        <Banner kind="warning" onDismiss={cart.dropLost}>
          Un article qui n'est plus en vente a été retiré de votre panier.
        </Banner>
      )}
      {cart.items.length === 0 ? (
        <Empty icon={ShoppingCart} title="Votre panier est vide" />
      ) : (
        <Form
          form={form}
          onSubmit={submit}
          failure="Une erreur est survenue lors de la commande"
          actions={<Submit pendingLabel="Envoi en cours...">Valider la commande</Submit>}
        >
          <ul className="stack" aria-label="Articles">
            {cart.items.map((item) => (
              <Line key={`${item.productId} ${item.variant}`} item={item} cart={cart} />
            ))}
          </ul>
          <p className="row spread order-total">
            <span>Total</span> <span aria-live="polite">{formatEuros(totalOf(cart))}</span>
          </p>
          <TextAreaField name="note" label="Message pour le club (facultatif)" rows={2} />
          <p className="muted small">Rien n'est payé en ligne : vous réglez et retirez vos articles au club.</p>
        </Form>
      )}
    </Dialog>
  )
}

function Line({ item, cart }: { item: CartItem; cart: Cart }): ReactNode {
  const { product, variant, quantity } = item
  const name = articleName({ name: product.name, variant })
  const most = mostOf(product, variant)
  return (
    <li className="cart-line">
      <Picture url={product.imageUrl} small />
      <div>
        <strong>{name}</strong>
        <p className="muted">{formatEuros(priceOf(item))}</p>
        {quantity > most && <p className="field-error">{most === 0 ? 'Épuisé' : `Plus que ${most} en stock`}</p>}
      </div>
      <div className="stepper">
        <IconButton
          icon={quantity === 1 || most === 0 ? Trash2 : Minus}
          label={`Un de moins : ${name}`}
          onClick={() => cart.set(product, variant, Math.min(quantity - 1, most))}
        />
        <span>{quantity}</span>
        <IconButton
          icon={Plus}
          label={`Un de plus : ${name}`}
          disabled={quantity >= most}
          onClick={() => cart.set(product, variant, quantity + 1)}
        />
      </div>
    </li>
  )
}
