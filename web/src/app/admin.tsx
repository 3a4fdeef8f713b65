import { CalendarDays, UserRound } from 'lucide-react'
import type { ReactNode } from 'react'
import { Navigate, useRoutes } from 'react-router-dom'
import { holds, type Role } from '#shared/roles'
import { useMe } from '../lib/me'
import { SidebarLayout, type NavLinkItem } from './layouts/sidebar-layout'
import { screen } from './screen'

/** A screen of the back-office. One with a label is in the sidebar. */
interface Section extends Partial<Omit<NavLinkItem, 'to'>> {
  path: string
  roles: Role[]
  element: ReactNode
}

const SECTIONS: Section[] = [
  {
    path: 'events',
    label: 'Événements',
    icon: CalendarDays,
    roles: ['coach'],
    element: screen(() => import('../features/events/admin-events'), 'AdminEventsPage'),
  },
]

/** Each role gets its own part; any other address leads to the first screen of that part. */
export function Admin(): ReactNode {
  const roles = useMe()?.roles ?? []
  const sections = SECTIONS.filter((section) => holds(roles, ...section.roles))
  const links = sections.flatMap(({ path, label, icon }) =>
    label && icon ? { to: `/admin/${path}`, label, icon } : [],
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
