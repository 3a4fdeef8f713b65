import type { ReactNode } from 'react'
import { holds } from '#shared/platform/roles'
import { Guide } from '../../features/office/dashboards/guide/guide'
import { useMe } from '../../lib/me'
import { addressOf, ENTRIES } from '../admin-sections'

export function AdminGuidePage(): ReactNode {
  const held = useMe()?.roles ?? []
  const screens = ENTRIES.flatMap(({ label: entry, sections }) =>
    sections.map((section) => [
      addressOf(section),
      { entry, label: section.label, isAllowed: holds(held, ...section.roles) },
    ]),
  )
  return <Guide screens={Object.fromEntries(screens)} />
}
