import type { ReactNode } from 'react'
import { ORDER_STATUS_LABELS, type OrderStatus } from '#shared/money/shop/shop-rules'
import { Badge, type Tone } from '../../../ui/states'

const TONES: Record<OrderStatus, Tone> = { pending: 'yellow', paid: 'green', delivered: 'blue', cancelled: 'red' }

export function StatusBadge({ status }: { status: OrderStatus }): ReactNode {
  return <Badge tone={TONES[status]}>{ORDER_STATUS_LABELS[status]}</Badge>
}
