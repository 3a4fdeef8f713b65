import type { ReactNode } from 'react'
import { Page } from '../../ui/page'
import { FormerMembers } from './former-members'
import { Requests } from './requests'

export function AdminPrivacyPage(): ReactNode {
  return (
    <Page title="Données personnelles" lead="Répondez aux demandes, et effacez ce que le club n'a plus à garder.">
      <Requests />
      <FormerMembers />
    </Page>
  )
}
