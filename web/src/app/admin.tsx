import { UserRound } from 'lucide-react'
import type { ReactNode } from 'react'
import { Navigate, useRoutes } from 'react-router-dom'
import { holds } from '#shared/roles'
import { useMe } from '../lib/me'
import { SECTIONS } from './admin-sections'
import { SidebarLayout } from './layouts/sidebar-layout'

/** Each role gets its own part; any other address leads to the first screen of that part. */
export function Admin(): ReactNode {
  const roles = useMe()?.roles ?? []
  const sections = SECTIONS.filter((section) => holds(roles, ...section.roles))
  const links = sections.flatMap(({ path, label, icon, group }) =>
    label && icon ? { to: `/admin/${path}`.replace(/\/\*?$/, ''), label, icon, group } : [],
  )
  const layout = (
    <SidebarLayout
      title="Administration"
      links={links}
      exits={[{ to: '/dashboard', label: 'Espace Membre', icon: UserRound }]}
    />
  )
  return useRoutes([
    { element: layout, children: sections },
    { path: '*', element: <Navigate to={links[0]?.to ?? '/dashboard'} replace /> },
  ])
}
