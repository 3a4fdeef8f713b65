import type { ReactNode } from 'react'
import { OnlineSettings } from '../../features/money/online/online-settings'
import { SettingsSections, type Section } from '../../features/site/pages/settings/settings-page'

const MORE: Section[] = [
  { id: 'payment', label: 'Paiement', Fields: OnlineSettings, lead: 'Comment les familles règlent ce qui est dû.' },
]

export function AdminSettingsPage(): ReactNode {
  return <SettingsSections more={MORE} />
}
