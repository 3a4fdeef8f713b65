import type { ReactNode } from 'react'
import { AdminEvents } from '../../features/events/admin-events'
import { GenerateButton, SessionTools } from '../../features/sessions/session-tools'

export function AdminEventsPage(): ReactNode {
  return <AdminEvents actions={<GenerateButton />} footer={<SessionTools />} />
}
