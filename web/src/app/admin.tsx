import { UserRound } from 'lucide-react'
import type { ReactNode } from 'react'
import { Navigate, useRoutes } from 'react-router-dom'
import { holds } from '#shared/roles'
import { useMe } from '../lib/me'
import { SECTIONS } from './admin-sections'
import { SidebarLayout } from './layouts/sidebar-layout'

/** Each role gets its own part; another role's screen leads to its own main one. */
export function Admin(): ReactNode {
  const roles = useMe()?.roles ?? []
  const sections = SECTIONS.filter((section) => holds(roles, ...section.roles))
  const links = sections.flatMap(({ path, label, icon, group, leadsTo }) =>
    label && icon ? { to: `/admin/${path}`.replace(/\/\*?$/, ''), label, icon, group, leadsTo } : [],
  )
  const home = <Navigate to={holds(roles, 'treasurer') ? '/admin/accounting' : '/admin/events'} replace />
  const layout = (
    <SidebarLayout
      title="Administration"
      links={links}
      exits={[{ to: '/dashboard', label: 'Espace Membre', icon: UserRound }]}
    />
  )
  return useRoutes([
    { element: layout, children: sections },
    ...SECTIONS.filter((section) => !sections.includes(section)).map(({ path }) => ({ path, element: home })),
    { path: '*', element: <Navigate to="/" replace /> },
  ])
}
