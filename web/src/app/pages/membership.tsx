import type { ReactNode } from 'react'
import { MyChecklists } from '../../features/checklist/my-checklists'
import { Page } from '../../ui/page'

export function MembershipPage(): ReactNode {
  return (
    <Page title="Mon adhésion">
      <MyChecklists enrolPath={(memberId) => `/preinscription?member=${memberId}`} />
    </Page>
  )
}
