import type { ReactNode } from 'react'
import { Page } from '../../ui/page'

export function MembershipPage(): ReactNode {
  return <Page title="Mon adhésion">{null}</Page>
}
