import type { ReactNode } from 'react'
import { AdminEvents } from '../../features/life/events/admin-events'
import { GenerateButton, HolidaysLink, SeanceTools } from '../../features/life/events/seances/seance-tools'

export function AdminEventsPage(): ReactNode {
  return (
    <AdminEvents
      actions={
        <>
          <HolidaysLink />
          <GenerateButton />
        </>
      }
      footer={<SeanceTools />}
    />
  )
}
