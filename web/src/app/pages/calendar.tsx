import { UsersRound } from 'lucide-react'
import type { ReactNode } from 'react'
import { PATHS } from '#shared/platform/paths'
import { CalendarFeed } from '../../features/life/events/agenda/calendar-feed'
import { Calendar } from '../../features/life/events/calendar'
import { LinkButton } from '../../ui/button'
import { Page } from '../../ui/page'

export function CalendarPage(): ReactNode {
  return (
    <Page
      title="Calendrier"
      actions={
        <LinkButton icon={UsersRound} to={PATHS.groups}>
          Mes groupes
        </LinkButton>
      }
    >
      <Calendar />
      <CalendarFeed />
    </Page>
  )
}
