import { UserRound } from 'lucide-react'
import { useMemo, type ReactNode } from 'react'
import { Navigate, useRoutes, type RouteObject } from 'react-router-dom'
import { holds, type Role } from '#shared/roles'
import { useIsMeInDoubt, useMe } from '../lib/me'
import { FullScreenSpinner } from '../ui/states'
import { SECTIONS } from './admin-sections'
import { SidebarLayout } from './layouts/sidebar-layout'

function mainScreenOf(roles: Role[]): string {
  if (roles.includes('secretary')) return '/admin'
  if (holds(roles, 'treasurer')) return '/admin/accounting'
  return holds(roles, 'coach') ? '/admin/events' : '/dashboard'
}

function TurnAway({ to }: { to: string }): ReactNode {
  return useIsMeInDoubt() ? <FullScreenSpinner /> : <Navigate to={to} replace />
}

/** Each role gets its own part; another role's screen leads to its own main one. */
function routesFor(roles: Role[]): RouteObject[] {
  const sections = SECTIONS.filter((section) => holds(roles, ...section.roles))
  const links = sections.flatMap(({ path, label, icon, group, leadsTo }) =>
    label && icon ? { to: `/admin/${path}`.replace(/\/\*?$/, ''), label, icon, group, leadsTo } : [],
  )
  const home = <TurnAway to={mainScreenOf(roles)} />
  const layout = (
    <SidebarLayout
      title="Administration"
      links={links}
      exits={[{ to: '/dashboard', label: 'Espace Membre', icon: UserRound }]}
    />
  )
  return [
    { element: layout, children: sections },
    ...SECTIONS.filter((section) => !sections.includes(section)).map(({ path }) => ({ path, element: home })),
    { path: '*', element: <Navigate to="/" replace /> },
  ]
}

export function Admin(): ReactNode {
  const roles = useMe()?.roles
  // A search changes the address at each key, and need not draw the sidebar again.
  return useRoutes(useMemo(() => routesFor(roles ?? []), [roles]))
}
