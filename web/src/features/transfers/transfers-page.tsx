import type { ReactNode } from 'react'
import { Page } from '../../ui/page'

export function TransfersPage(): ReactNode {
  return <Page title="Virements">{null}</Page>
}
