import { Construction, ShoppingBag, ShoppingCart } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import type { Order, Product } from '#shared/money/shop/shop'
import { NEWCOMER_LIMITS } from '#shared/people/newcomers'
import { plural } from '#shared/platform/format'
import { formatEuros, sum } from '#shared/platform/money'
import { PATHS } from '#shared/platform/paths'
import { useRead } from '../../../lib/queries'
import { useUrlState } from '../../../lib/url-state'
import { Button } from '../../../ui/button'
import { Page, Tabs } from '../../../ui/page'
import { NewcomerNotice } from '../../../ui/people/newcomer-notice'
import { Empty, Loaded, Skeleton, toast } from '../../../ui/states'
import { useCart } from './cart'
import { CartDialog, totalOf } from './cart-dialog'
import { MyOrders } from './my-orders'
import { ProductCard } from './product-card'

const MY_ORDERS = `${PATHS.shop}?tab=orders`

export function ShopPage(): ReactNode {
  const navigate = useNavigate()
  const showsOrders = useUrlState()[0].get('tab') === 'orders'
  const [placed, setPlaced] = useState<Order>()

  function showOrder(order: Order): void {
    setPlaced(order)
    toast('Commande enregistrée. Un email vous la confirme.')
    void navigate(MY_ORDERS)
    scrollTo(0, 0)
  }

  return (
    <Page title="Commander">
      <NewcomerNotice>
        Pour l'instant, vous pouvez avoir {NEWCOMER_LIMITS.unpaidOrders} commandes à régler, de{' '}
        {NEWCOMER_LIMITS.articlesPerOrder} articles chacune.
      </NewcomerNotice>
      <Tabs
        label="Boutique"
        tabs={[
          { to: PATHS.shop, label: 'Catalogue', current: !showsOrders },
          { to: MY_ORDERS, label: 'Mes commandes', current: showsOrders },
        ]}
      />
      {showsOrders ? <MyOrders placed={placed} /> : <Shop onOrdered={showOrder} />}
    </Page>
  )
}

function Shop({ onOrdered }: { onOrdered: (order: Order) => void }): ReactNode {
  return (
    <Loaded
      query={useRead('GET /api/shop')}
      failure="Une erreur est survenue lors du chargement de la boutique."
      skeleton={<Skeleton layout="grid" height="16rem" />}
    >
      {({ open, products }) =>
        open ? (
          <Catalogue products={products} onOrdered={onOrdered} />
        ) : (
          <Empty icon={Construction} title="Page en maintenance">
            La boutique du club est fermée pour le moment.
          </Empty>
        )
      }
    </Loaded>
  )
}

function Catalogue({ products, onOrdered }: { products: Product[]; onOrdered: (order: Order) => void }): ReactNode {
  const cart = useCart(products)
  const [showsCart, setShowsCart] = useState(false)
  const count = sum(cart.items.map(({ quantity }) => quantity))
  return (
    <>
      {products.length === 0 ? (
        <Empty icon={ShoppingBag} title="Aucun article n'est en vente pour le moment" />
      ) : (
        <ul className="grid catalogue" aria-label="Catalogue">
          {products.map((product) => (
            <ProductCard key={product.id} product={product} cart={cart} />
          ))}
        </ul>
      )}
      {(count > 0 || cart.hasLost) && (
        <div className="cart-bar">
          <p aria-live="polite">
            {plural(count, 'article')} <strong>{formatEuros(totalOf(cart))}</strong>
          </p>
          <Button kind="accent" icon={ShoppingCart} onClick={() => setShowsCart(true)}>
            Voir le panier
          </Button>
        </div>
      )}
      {showsCart && <CartDialog cart={cart} onOrdered={onOrdered} onClose={() => setShowsCart(false)} />}
    </>
  )
}
