import type { ReactNode } from 'react'
import { Page } from '../../ui/page'

export function OpeningsPage(): ReactNode {
  return <Page title="Ouverture du gymnase">{null}</Page>
}
