import type { ReactNode } from 'react'
import { UpcomingEvents } from '../../features/events/upcoming-events'
import { Page } from '../../ui/page'

export function CalendarPage(): ReactNode {
  return (
    <Page title="Calendrier">
      <UpcomingEvents />
    </Page>
  )
}
