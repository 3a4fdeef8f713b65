import type { ReactNode } from 'react'
import { Page } from '../../ui/page'

export function MyTeamsPage(): ReactNode {
  return <Page title="Mes équipes">{null}</Page>
}
