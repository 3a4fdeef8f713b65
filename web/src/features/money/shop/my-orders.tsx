import { PackageOpen } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { Order } from '#shared/money/shop/shop'
import { formatDate } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { useList, useWrite } from '../../../lib/queries'
import { Button } from '../../../ui/button'
import { Confirm } from '../../../ui/dialog'
import { Empty, Loaded, toast } from '../../../ui/states'
import { OrderLines } from './order-lines'
import { StatusBadge } from './order-status'

function whatNext({ status, reference, createdAt, deliveredAt, cancellation, paidCents, dueCents }: Order): string {
  if (status === 'pending' && paidCents > 0)
    return `Il reste ${formatEuros(dueCents)} à régler au club, en rappelant la référence ${reference}.`
  if (status === 'pending') return `À régler au club, en rappelant la référence ${reference}.`
  if (status === 'paid') return 'À retirer au club.'
  if (status === 'delivered') return `Livrée le ${formatDate(deliveredAt ?? createdAt)}.`
  const reason = cancellation?.reason ? ` Motif : ${cancellation.reason}` : ''
  return `Annulée le ${formatDate(cancellation?.at ?? createdAt)}.${reason}`
}

/** `placed` shows at once, although the list comes from an index that may not have it yet. */
export function MyOrders({ placed }: { placed?: Order }): ReactNode {
  const query = useList('GET /api/me/orders', { query: {} })
  const cancel = useWrite('POST /api/me/orders/{id}/cancel')
  const [cancelling, setCancelling] = useState<Order>()

  async function confirm({ id }: Order): Promise<void> {
    await cancel({ params: { id } })
    toast('Commande annulée')
    setCancelling(undefined)
  }

  function cards(listed: Order[]): ReactNode {
    const orders = placed && !listed.some(({ id }) => id === placed.id) ? [placed, ...listed] : listed
    if (orders.length === 0) return <Empty icon={PackageOpen} title="Vous n'avez pas encore passé de commande" />
    return (
      <div className="grid">
        {orders.map((order) => (
          <article key={order.id} className="card stack" aria-label={`Commande ${order.reference}`}>
            <header>
              <div className="row spread">
                <h2>Commande {order.reference}</h2>
                <StatusBadge status={order.status} />
              </div>
              <p className="muted small">du {formatDate(order.createdAt)}</p>
            </header>
            <OrderLines order={order} />
            <p className="small lines">{whatNext(order)}</p>
            {order.status === 'pending' && !order.deliveredAt && order.paidCents === 0 && (
              <Button onClick={() => setCancelling(order)}>Annuler la commande</Button>
            )}
          </article>
        ))}
      </div>
    )
  }

  return (
    <>
      <Loaded query={query} failure="Une erreur est survenue lors du chargement de vos commandes.">
        {cards}
      </Loaded>
      {cancelling && (
        <Confirm
          title={`Annuler la commande ${cancelling.reference} ?`}
          action="Confirmer l'annulation"
          failure="Une erreur est survenue lors de l'annulation de la commande"
          onConfirm={() => confirm(cancelling)}
          onClose={() => setCancelling(undefined)}
        >
          <OrderLines order={cancelling} />
        </Confirm>
      )}
    </>
  )
}
