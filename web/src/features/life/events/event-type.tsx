import { Dumbbell, Feather, PartyPopper, Swords, Trophy, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { EVENT_TYPES, type EventTypeId } from '#shared/platform/event-types'
import type { Option } from '../../../ui/control'
import { Badge, type Tone } from '../../../ui/states'

export const TYPE_LOOKS: Record<EventTypeId, { tone: Tone; icon: LucideIcon }> = {
  training: { tone: 'green', icon: Dumbbell },
  match: { tone: 'blue', icon: Swords },
  'free-play': { tone: 'lime', icon: Feather },
  tournament: { tone: 'yellow', icon: Trophy },
  'club-event': { tone: 'red', icon: PartyPopper },
}

export const TYPE_OPTIONS: Option[] = Object.entries(EVENT_TYPES).map(([value, { name }]) => ({ value, label: name }))

export function TypeBadge({ typeId }: { typeId: EventTypeId }): ReactNode {
  return <Badge {...TYPE_LOOKS[typeId]}>{EVENT_TYPES[typeId].name}</Badge>
}
