import { UserRound } from 'lucide-react'
import { useMemo, type ReactNode } from 'react'
import { Navigate, useRoutes, type RouteObject } from 'react-router-dom'
import { ADMIN_PATHS, PATHS } from '#shared/platform/paths'
import { holds, type Role } from '#shared/platform/roles'
import { useIsMeInDoubt, useMe } from '../lib/me'
import { FullScreenSpinner } from '../ui/states'
import { SECTIONS } from './admin-sections'
import { SidebarLayout } from './layouts/sidebar-layout'

function mainScreenOf(roles: Role[]): string {
  if (roles.includes('secretary')) return ADMIN_PATHS.home
  if (holds(roles, 'treasurer')) return ADMIN_PATHS.accounting
  return holds(roles, 'coach') ? ADMIN_PATHS.events : PATHS.dashboard
}

/** These routes lie under the back-office's own, so their paths start after it. */
const nested = ({ path, element }: { path: string; element: ReactNode }): RouteObject => ({
  path: path.slice(ADMIN_PATHS.home.length + 1),
  element,
})

function TurnAway({ to }: { to: string }): ReactNode {
  return useIsMeInDoubt() ? <FullScreenSpinner /> : <Navigate to={to} replace />
}

/** Each role gets its own part; another role's screen leads to its own main one. */
function routesFor(roles: Role[]): RouteObject[] {
  const sections = SECTIONS.filter((section) => holds(roles, ...section.roles))
  const links = sections.flatMap(({ path, label, icon, group, leadsTo }) =>
    label && icon ? { to: path.replace('/*', ''), label, icon, group, leadsTo } : [],
  )
  const home = <TurnAway to={mainScreenOf(roles)} />
  const layout = (
    <SidebarLayout
      title="Administration"
      links={links}
      exits={[{ to: PATHS.dashboard, label: 'Espace Membre', icon: UserRound }]}
    />
  )
  return [
    { element: layout, children: sections.map(nested) },
    ...SECTIONS.filter((section) => !sections.includes(section)).map(({ path }) => nested({ path, element: home })),
    { path: '*', element: <Navigate to="/" replace /> },
  ]
}

export function Admin(): ReactNode {
  const roles = useMe()?.roles
  // A search changes the address at each key, and need not draw the sidebar again.
  return useRoutes(useMemo(() => routesFor(roles ?? []), [roles]))
}
