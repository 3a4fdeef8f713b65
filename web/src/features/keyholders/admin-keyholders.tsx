import type { ReactNode } from 'react'
import { Page } from '../../ui/page'

export function AdminKeyholdersPage(): ReactNode {
  return <Page title="Clés du gymnase">{null}</Page>
}
