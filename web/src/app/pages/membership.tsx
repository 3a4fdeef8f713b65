import type { ReactNode } from 'react'
import { PATHS } from '#shared/platform/paths'
import { MyChecklists } from '../../features/season/memberships/checklist/my-checklists'
import { Page } from '../../ui/page'

export function MembershipPage(): ReactNode {
  return (
    <Page title="Mon adhésion">
      <MyChecklists enrolPath={(memberId) => `${PATHS.preinscription}?member=${memberId}`} />
    </Page>
  )
}
