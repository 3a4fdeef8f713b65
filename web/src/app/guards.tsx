import type { ReactNode } from 'react'
import { Navigate, Outlet, useLocation } from 'react-router-dom'
import { holds, type Role } from '#shared/roles'
import { hasCode } from '../lib/errors'
import { useMeQuery, useSignedIn } from '../lib/me'
import { ErrorBanner } from '../ui/banner'
import { LinkButton } from '../ui/button'
import { FullScreenSpinner } from '../ui/states'
import { screen } from './screen'

const awaitingApproval = screen(() => import('./pages/awaiting-approval'), 'AwaitingApproval')

// Guards only steer: the server checks every call for itself.

export function SignedOutOnly(): ReactNode {
  const from = (useLocation().state as { from?: string } | null)?.from
  return useSignedIn() ? <Navigate to={from ?? '/dashboard'} replace /> : <Outlet />
}

export function SignedInOnly({ roles }: { roles?: readonly Role[] }): ReactNode {
  const { pathname, search } = useLocation()
  const signedIn = useSignedIn()
  const { data: me, error, isFetching, refetch } = useMeQuery()

  if (!signedIn) return <Navigate to="/login" state={{ from: pathname + search }} replace />
  if (!me && (isFetching || !error)) return <FullScreenSpinner />
  // `me` may date from an earlier visit, and a refusal outranks it.
  if (me?.status === 'active' && !hasCode(error, 'account_suspended'))
    return !roles || holds(me.roles, ...roles) ? <Outlet /> : <Navigate to="/dashboard" replace />
  return (
    <main className="full-screen">
      <div className="stack narrow">
        <h1>Espace Membre</h1>
        {me?.status === 'pending' && awaitingApproval}
        <ErrorBanner
          error={error}
          failure="Une erreur est survenue lors du chargement de votre profil"
          onRetry={refetch}
        />
        <div className="row">
          <LinkButton to="/">Retour au site</LinkButton>
          <LinkButton to="/logout">Déconnexion</LinkButton>
        </div>
      </div>
    </main>
  )
}
