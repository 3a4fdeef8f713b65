import type { ReactNode } from 'react'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { useUrlState } from '../../../lib/url-state'
import { Page, Tabs } from '../../../ui/page'
import { FormerMembers } from './former-members'
import { Requests } from './requests'

export function AdminPrivacyPage(): ReactNode {
  const showsFormer = useUrlState()[0].get('section') === 'former'
  const tabs = [
    { to: ADMIN_PATHS.privacy, label: 'Demandes', current: !showsFormer },
    { to: '?section=former', label: 'Anciens membres', current: showsFormer },
  ]
  return (
    <Page title="Données personnelles" lead="Répondez aux demandes, et effacez ce que le club n'a plus à garder.">
      <Tabs label="Données personnelles" tabs={tabs} />
      {showsFormer ? <FormerMembers /> : <Requests />}
    </Page>
  )
}
