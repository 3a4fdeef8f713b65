import type { ReactNode } from 'react'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { useUrlState } from '../../../../lib/url-state'
import { Page, Tabs } from '../../../../ui/page'
import { Slips } from './slips'
import { WaitingCheques } from './waiting-cheques'

export function ChequesPage(): ReactNode {
  const [url] = useUrlState()
  const showsSlips = url.get('tab') === 'slips'
  return (
    <Page title="Chèques">
      <Tabs
        label="Chèques"
        tabs={[
          { to: ADMIN_PATHS.cheques, label: 'À remettre', current: !showsSlips },
          { to: `${ADMIN_PATHS.cheques}?tab=slips`, label: 'Bordereaux', current: showsSlips },
        ]}
      />
      {showsSlips ? <Slips /> : <WaitingCheques />}
    </Page>
  )
}
