import type { ReactNode } from 'react'
import { useUrlState } from '../../lib/url-state'
import { Page } from '../../ui/page'
import { Tabs } from '../../ui/tabs'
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
          { to: '/admin/cheques', label: 'À remettre', current: !showsSlips },
          { to: '/admin/cheques?tab=slips', label: 'Bordereaux', current: showsSlips },
        ]}
      />
      {showsSlips ? <Slips /> : <WaitingCheques />}
    </Page>
  )
}
