import { Badge as AmplifyBadge } from '@aws-amplify/ui-react'
import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'

export type Tone = 'neutral' | 'green' | 'lime' | 'blue' | 'yellow' | 'red' | 'purple'

export function Badge({
  tone = 'neutral',
  icon: Icon,
  children,
}: {
  tone?: Tone
  icon?: LucideIcon
  children: ReactNode
}): ReactNode {
  return (
    <AmplifyBadge className="badge" data-tone={tone}>
      {Icon && <Icon aria-hidden />}
      {children}
    </AmplifyBadge>
  )
}
