import { Ban, Copy, Pencil, Trash2, Undo2, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import type { EventSummary } from '#shared/life/events/events'
import { CancelEvent, ReinstateEvent } from './cancel-event'
import { DeleteEvent } from './delete-event'
import { EventDialog } from './event-dialog'

export interface EventAction {
  name: 'edit' | 'duplicate' | 'cancel' | 'reinstate' | 'delete'
  label: string
  icon: LucideIcon
}

export const actionsOn = ({ cancellation }: EventSummary): EventAction[] => [
  { name: 'edit', label: 'Modifier', icon: Pencil },
  { name: 'duplicate', label: 'Dupliquer', icon: Copy },
  cancellation
    ? { name: 'reinstate', label: 'Rétablir', icon: Undo2 }
    : { name: 'cancel', label: 'Annuler', icon: Ban },
  { name: 'delete', label: 'Supprimer', icon: Trash2 },
]

interface ActionDialogProps {
  action: EventAction['name']
  event: EventSummary
  onClose: () => void
  onDeleted?: () => void
}

export function ActionDialog({ action, event, onClose, onDeleted }: ActionDialogProps): ReactNode {
  switch (action) {
    case 'edit':
      return <EventDialog event={event} onClose={onClose} />
    case 'duplicate':
      return <EventDialog model={event} onClose={onClose} />
    case 'cancel':
      return <CancelEvent event={event} onClose={onClose} />
    case 'reinstate':
      return <ReinstateEvent event={event} onClose={onClose} />
    case 'delete':
      return <DeleteEvent event={event} onClose={onClose} onDeleted={onDeleted} />
  }
}
