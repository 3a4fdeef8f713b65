import type { ReactNode } from 'react'
import { Page } from '../../ui/page'

export function AdminMembershipsPage(): ReactNode {
  return <Page title="Adhésions">{null}</Page>
}
