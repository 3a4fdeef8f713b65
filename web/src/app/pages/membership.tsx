import type { ReactNode } from 'react'
import { PATHS } from '#shared/platform/paths'
import { MyDues } from '../../features/money/dues/my-dues'
import { MyChecklists } from '../../features/season/memberships/checklist/my-checklists'
import { Page } from '../../ui/page'

export function MembershipPage(): ReactNode {
  return (
    <Page title="Mon adhésion">
      <MyDues />
      <MyChecklists enrolPath={(memberId) => `${PATHS.preinscription}?member=${memberId}`} />
    </Page>
  )
}
