import type { ReactNode } from 'react'
import type { OrderStatus } from '#shared/shop'
import { Badge, type Tone } from '../../ui/badge'

export const STATUS_LABELS: Record<OrderStatus, string> = {
  pending: 'En attente',
  paid: 'Payée',
  delivered: 'Livrée',
  cancelled: 'Annulée',
}

const TONES: Record<OrderStatus, Tone> = { pending: 'yellow', paid: 'green', delivered: 'blue', cancelled: 'red' }

export function StatusBadge({ status }: { status: OrderStatus }): ReactNode {
  return <Badge tone={TONES[status]}>{STATUS_LABELS[status]}</Badge>
}
