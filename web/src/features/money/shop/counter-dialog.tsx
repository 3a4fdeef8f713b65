import { Minus, ShoppingBag } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { MEANS_LABELS, type Means } from '#shared/money/accounting/accounting-rules'
import type { CartLine, Order, Product } from '#shared/money/shop/shop'
import { articleName, COUNTER_SALE, describeLine, variantsOf } from '#shared/money/shop/shop-rules'
import { formatEuros, sum } from '#shared/platform/money'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { useAction, useRead, useWrite } from '../../../lib/queries'
import { Button, IconButton } from '../../../ui/button'
import { Dialog } from '../../../ui/dialog'
import { Banner, Empty, ErrorBanner, Loaded, toast } from '../../../ui/states'
import './shop.css'

const MEANS: Means[] = ['cash', 'card', 'cheque', 'transfer']

interface Article extends Omit<CartLine, 'quantity'> {
  key: string
  name: string
  priceCents: number
  left: number
}

const articlesOf = (products: Product[]): Article[] =>
  products.flatMap(({ id: productId, name, priceCents, stock }) =>
    variantsOf(stock).map((variant) => ({
      key: `${productId} ${variant}`,
      productId,
      variant,
      name: articleName({ name, variant }),
      priceCents,
      left: stock[variant] ?? 0,
    })),
  )

function Sold({ order, onUndone }: { order: Order; onUndone: () => void }): ReactNode {
  const unsell = useWrite('DELETE /api/counter-sales/{id}')
  const { run, pending, error } = useAction(async () => {
    await unsell({ params: { id: order.id } })
    toast('Vente annulée')
    onUndone()
  })
  return (
    <>
      <Banner kind="success">
        <p>
          Vendu : {order.lines.map(describeLine).join(', ')}, pour {formatEuros(order.totalCents)}.
        </p>
        {order.payment?.means === 'cheque' && (
          <p className="small">
            Notez son émetteur et son numéro dans <Link to={ADMIN_PATHS.cheques}>Chèques</Link>, pour le retrouver en
            cas de rejet.
          </p>
        )}
        <Button pending={pending} onClick={() => void run()}>
          Annuler cette vente
        </Button>
      </Banner>
      <ErrorBanner error={error} failure="Une erreur est survenue lors de l'annulation de la vente" />
    </>
  )
}

/** A tap on an article, and one on how it is paid. It stays open for the next in the queue. */
export function CounterDialog({ onClose }: { onClose: () => void }): ReactNode {
  const query = useRead('GET /api/counter-sales/products')
  const sell = useWrite('POST /api/counter-sales')
  const [counts, setCounts] = useState<Record<string, number>>({})
  const [sold, setSold] = useState<Order>()

  const articles = articlesOf(query.data?.items ?? []).map((each) => ({ ...each, quantity: counts[each.key] ?? 0 }))
  const lines = articles.filter(({ quantity }) => quantity > 0)
  const totalCents = sum(lines.map(({ quantity, priceCents }) => quantity * priceCents))
  const { run, pending, error } = useAction(async (means: Means) => {
    setSold(await sell({ body: { lines, means, expectedTotalCents: totalCents } }))
    setCounts({})
  })

  return (
    <Dialog title={COUNTER_SALE} onClose={onClose}>
      <Loaded query={query} failure="Une erreur est survenue lors du chargement des produits.">
        {() =>
          articles.length === 0 ? (
            <Empty icon={ShoppingBag} title="Aucun produit en vente">
              Un administrateur les ajoute dans « Produits ».
            </Empty>
          ) : (
            <>
              <ul className="counter">
                {articles.map(({ key, name, priceCents, left, quantity }) => (
                  <li key={key}>
                    <button
                      type="button"
                      data-chosen={quantity > 0 || undefined}
                      disabled={pending || quantity >= left}
                      onClick={() => setCounts({ ...counts, [key]: quantity + 1 })}
                    >
                      <strong>
                        {quantity > 0 && `${quantity} × `}
                        {name}
                      </strong>
                      <span>{left > 0 ? formatEuros(priceCents) : 'Épuisé'}</span>
                    </button>
                    {quantity > 0 && (
                      <IconButton
                        icon={Minus}
                        label={`Retirer : ${name}`}
                        disabled={pending}
                        onClick={() => setCounts({ ...counts, [key]: quantity - 1 })}
                      />
                    )}
                  </li>
                ))}
              </ul>
              <div className="counter-pay stack tight">
                <ErrorBanner error={error} failure="Une erreur est survenue lors de la vente" />
                {sold && lines.length === 0 ? (
                  <Sold key={sold.id} order={sold} onUndone={() => setSold(undefined)} />
                ) : (
                  <>
                    <p role="status">
                      {lines.length > 0 ? `Encaisser ${formatEuros(totalCents)} par :` : 'Touchez un article.'}
                    </p>
                    <div className="counter-means">
                      {MEANS.map((means) => (
                        <Button
                          key={means}
                          kind="primary"
                          disabled={pending || lines.length === 0}
                          onClick={() => void run(means)}
                        >
                          {MEANS_LABELS[means]}
                        </Button>
                      ))}
                    </div>
                  </>
                )}
              </div>
            </>
          )
        }
      </Loaded>
    </Dialog>
  )
}
