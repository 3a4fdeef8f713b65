import { useMemo, type ReactNode } from 'react'
import { Navigate, useRoutes, type RouteObject } from 'react-router-dom'
import { ADMIN_PATHS, PATHS } from '#shared/platform/paths'
import { holds, type Role } from '#shared/platform/roles'
import { useIsMeInDoubt, useMe } from '../lib/me'
import { FullScreenSpinner } from '../ui/states'
import { SECTIONS } from './admin-sections'
import { AdminLayout } from './layouts/admin-layout'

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
  const allowed = SECTIONS.filter((section) => holds(roles, ...section.roles))
  const home = <TurnAway to={mainScreenOf(roles)} />
  return [
    { element: <AdminLayout allowed={allowed} />, children: allowed.map(nested) },
    ...SECTIONS.filter((section) => !allowed.includes(section)).map(({ path }) => nested({ path, element: home })),
    { path: '*', element: <Navigate to="/" replace /> },
  ]
}

export function Admin(): ReactNode {
  const roles = useMe()?.roles
  // A search changes the address at each key, and need not draw the sidebar again.
  return useRoutes(useMemo(() => routesFor(roles ?? []), [roles]))
}
