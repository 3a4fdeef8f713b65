import type { ReactNode } from 'react'
import type { Order } from '#shared/money/shop/shop'
import { describeLine } from '#shared/money/shop/shop-rules'
import { formatEuros } from '#shared/platform/money'
import './shop.css'

export function OrderLines({ order }: { order: Order }): ReactNode {
  return (
    <div className="stack tight">
      <ul>
        {order.lines.map((line) => (
          <li key={`${line.productId} ${line.variant}`} className="order-line">
            <span>{describeLine(line)}</span> <span>{formatEuros(line.quantity * line.unitPriceCents)}</span>
          </li>
        ))}
      </ul>
      <p className="row spread order-total">
        <span>Total</span> <span>{formatEuros(order.totalCents)}</span>
      </p>
      {order.note && <p className="muted small lines">Message : {order.note}</p>}
    </div>
  )
}
