import type { ReactNode } from 'react'
import { AdminEvents } from '../../features/life/events/admin-events'
import { GenerateButton, SeanceTools } from '../../features/life/events/seances/seance-tools'

export function AdminEventsPage(): ReactNode {
  return <AdminEvents actions={<GenerateButton />} footer={<SeanceTools />} />
}
