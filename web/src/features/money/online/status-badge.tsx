import type { ReactNode } from 'react'
import { ONLINE_STATUSES, type OnlineStatus } from '#shared/money/online/online-rules'
import { Badge, type Tone } from '../../../ui/states'

const TONES: Partial<Record<OnlineStatus, Tone>> = { paid: 'green', scheduled: 'blue', refused: 'red', disputed: 'red' }

export function StatusBadge({ status }: { status: OnlineStatus }): ReactNode {
  return <Badge tone={TONES[status]}>{ONLINE_STATUSES[status]}</Badge>
}
