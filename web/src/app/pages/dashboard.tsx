import type { ReactNode } from 'react'
import { UpcomingEvents } from '../../features/events/upcoming-events'
import { useMe } from '../../lib/me'
import { Page } from '../../ui/page'

export function DashboardPage(): ReactNode {
  return (
    <Page title="Tableau de bord" lead={`Bonjour ${useMe()?.members[0]?.firstName ?? ''} !`}>
      <UpcomingEvents limit={6} />
    </Page>
  )
}
