import type { ReactNode } from 'react'
import { CalendarFeed } from '../../features/agenda/calendar-feed'
import { Calendar } from '../../features/events/calendar'
import { Page } from '../../ui/page'

export function CalendarPage(): ReactNode {
  return (
    <Page title="Calendrier">
      <Calendar />
      <CalendarFeed />
    </Page>
  )
}
