import type { ReactNode } from 'react'
import { Navigate, Outlet, useLocation } from 'react-router-dom'
import { PATHS } from '#shared/platform/paths'
import { hasCode } from '../lib/errors'
import { useIsMeInDoubt, useMe, useMeQuery, useSignedIn } from '../lib/me'
import { LinkButton } from '../ui/button'
import { Page } from '../ui/page'
import { NewcomerNotice } from '../ui/people/newcomer-notice'
import { ErrorBanner, FullScreenSpinner } from '../ui/states'
import { screen } from './screen'

const awaitingApproval = screen(() => import('./pages/awaiting-approval'), 'AwaitingApproval')

// Guards only steer: the server checks every call for itself.

export function SignedOutOnly(): ReactNode {
  const from = (useLocation().state as { from?: string } | null)?.from
  return useSignedIn() ? <Navigate to={from ?? PATHS.dashboard} replace /> : <Outlet />
}

export function SignedInOnly(): ReactNode {
  const { pathname, search } = useLocation()
  const signedIn = useSignedIn()
  const { data: me, error, isFetching, refetch } = useMeQuery()
  const isInDoubt = useIsMeInDoubt()

  if (!signedIn) return <Navigate to={PATHS.login} state={{ from: pathname + search }} replace />
  // `me` may date from an earlier visit, so that the screen's own request does not wait for it. A refusal outranks it.
  const status = hasCode(error, 'account_suspended') ? 'suspended' : me?.status
  if (status === 'active') return <Outlet />
  if (isInDoubt || (!me && (isFetching || !error))) return <FullScreenSpinner />
  return (
    <main className="full-screen">
      <div className="stack narrow">
        <h1>Espace Membre</h1>
        {status === 'pending' && awaitingApproval}
        <ErrorBanner
          error={error}
          failure="Une erreur est survenue lors du chargement de votre profil"
          onRetry={refetch}
        />
        <div className="row">
          <LinkButton to="/">Retour au site</LinkButton>
          <LinkButton to={PATHS.logout}>Déconnexion</LinkButton>
        </div>
      </div>
    </main>
  )
}

/** For a screen that shows other members, or the federation's data. */
export function KnownOnly(): ReactNode {
  if (!useMe()?.isNewcomer) return <Outlet />
  return (
    <Page title="Réservé aux membres">
      <NewcomerNotice>Le club ne vous connaît pas encore, et garde cette page pour ses membres.</NewcomerNotice>
    </Page>
  )
}
