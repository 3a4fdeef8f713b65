import type { ReactNode } from 'react'
import { CalendarFeed } from '../../features/life/events/agenda/calendar-feed'
import { Calendar } from '../../features/life/events/calendar'
import { Page } from '../../ui/page'

export function CalendarPage(): ReactNode {
  return (
    <Page title="Calendrier">
      <Calendar />
      <CalendarFeed />
    </Page>
  )
}
