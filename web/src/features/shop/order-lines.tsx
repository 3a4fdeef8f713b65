import type { ReactNode } from 'react'
import { formatEuros } from '#shared/money'
import type { Order } from '#shared/shop'
import { describeLine } from '#shared/shop-rules'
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
