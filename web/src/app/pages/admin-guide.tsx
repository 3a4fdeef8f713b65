import type { ReactNode } from 'react'
import { holds } from '#shared/platform/roles'
import { Guide } from '../../features/office/dashboards/guide/guide'
import { useMe } from '../../lib/me'
import { SECTIONS } from '../admin-sections'

export function AdminGuidePage(): ReactNode {
  const held = useMe()?.roles ?? []
  const screens = SECTIONS.map(({ path, label, roles }) => [
    path.replace('/*', ''),
    { label, isAllowed: holds(held, ...roles) },
  ])
  return <Guide screens={Object.fromEntries(screens)} />
}
