import type { ReactNode } from 'react'
import { PATHS } from '#shared/platform/paths'
import { MyDues } from '../../features/money/dues/my-dues'
import { MyChecklists } from '../../features/season/memberships/checklist/my-checklists'
import { useRead } from '../../lib/queries'
import { Page } from '../../ui/page'

export function MembershipPage(): ReactNode {
  // The checklists read the same reply, and show its loading and its failure.
  const dues = useRead('GET /api/me/checklists').data?.dues
  return (
    <Page title="Mon adhésion">
      {dues && <MyDues {...dues} />}
      <MyChecklists enrolPath={(memberId) => `${PATHS.preinscription}?member=${memberId}`} />
    </Page>
  )
}
