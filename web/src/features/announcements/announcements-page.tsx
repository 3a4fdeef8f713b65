import type { ReactNode } from 'react'
import { Page } from '../../ui/page'

export function AnnouncementsPage(): ReactNode {
  return <Page title="Annonces">{null}</Page>
}
