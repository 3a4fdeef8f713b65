import type { ReactNode } from 'react'
import { Page } from '../../ui/page'

export function ChequesPage(): ReactNode {
  return <Page title="Chèques">{null}</Page>
}
