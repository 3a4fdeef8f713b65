import type { ReactNode } from 'react'
import { Page } from '../../ui/page'

export function AdminChecklistPage(): ReactNode {
  return <Page title="Dossiers">{null}</Page>
}
