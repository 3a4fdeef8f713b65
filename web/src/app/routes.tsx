import { Suspense, useEffect, type ReactNode } from 'react'
import { Navigate, useLocation, useRoutes, type RouteObject } from 'react-router-dom'
import { prefetchHome } from '../features/site/use-home'
import { FullScreenSpinner } from '../ui/states'
import { KnownOnly, SignedInOnly, SignedOutOnly } from './guards'
import { SiteLayout } from './layouts/site-layout'
import { HomePage } from './pages/home'
import { useLatestRelease } from './release'
import { Boundary, downloadScreens, screen } from './screen'

const routes: RouteObject[] = [
  {
    element: <SiteLayout />,
    children: [
      { index: true, element: <HomePage /> },
      { path: 'teams', element: screen(() => import('../features/teams/teams-page'), 'TeamsPage') },
      { path: 'blog', element: screen(() => import('../features/articles/blog'), 'BlogPage') },
      { path: 'blog/:slug', element: screen(() => import('../features/articles/article-page'), 'ArticlePage') },
      { path: 'join', element: screen(() => import('../features/preinscriptions/join-page'), 'JoinPage') },
      {
        path: 'join/confirm',
        element: screen(() => import('../features/preinscriptions/join-confirm-page'), 'JoinConfirmPage'),
      },
      {
        path: 'unsubscribe',
        element: screen(() => import('../features/preferences/unsubscribe-page'), 'UnsubscribePage'),
      },
      { path: 'release', element: screen(() => import('../features/agenda/release-page'), 'ReleasePage') },
      { path: 'legal', element: screen(() => import('./pages/legal'), 'LegalPage') },
      { path: 'privacy', element: screen(() => import('./pages/legal'), 'PrivacyPage') },
      { path: 'terms', element: screen(() => import('./pages/legal'), 'TermsPage') },
      { path: 'events/:id', element: screen(() => import('../features/events/event-page'), 'EventPage') },
      {
        path: 'update-password',
        element: screen(() => import('../features/accounts/update-password'), 'UpdatePasswordPage'),
      },
      { path: 'confirm', element: screen(() => import('../features/accounts/confirm'), 'ConfirmPage') },
      { path: 'logout', element: screen(() => import('../features/accounts/logout'), 'LogoutPage') },
      {
        element: <SignedOutOnly />,
        children: [
          { path: 'login', element: screen(() => import('../features/accounts/login'), 'LoginPage') },
          { path: 'register', element: screen(() => import('../features/accounts/register'), 'RegisterPage') },
        ],
      },
    ],
  },
  {
    element: <SignedInOnly />,
    children: [
      {
        element: screen(() => import('./layouts/member-layout'), 'MemberLayout'),
        children: [
          { path: 'dashboard', element: screen(() => import('./pages/dashboard'), 'DashboardPage') },
          { path: 'calendar', element: screen(() => import('./pages/calendar'), 'CalendarPage') },
          { path: 'shop', element: screen(() => import('../features/shop/shop-page'), 'ShopPage') },
          { path: 'expenses', element: screen(() => import('./pages/expenses'), 'ExpensesPage') },
          {
            path: 'preinscription',
            element: screen(() => import('../features/preinscriptions/preinscription-page'), 'PreinscriptionPage'),
          },
          { path: 'family', element: screen(() => import('../features/families/family-page'), 'FamilyPage') },
          {
            element: <KnownOnly />,
            children: [
              { path: 'license', element: screen(() => import('../features/licences/licence-page'), 'LicencePage') },
              { path: 'my-teams/*', element: screen(() => import('../features/lineups/my-teams'), 'MyTeamsPage') },
              {
                path: 'openings',
                element: screen(() => import('../features/keyholders/openings-page'), 'OpeningsPage'),
              },
            ],
          },
          { path: 'membership', element: screen(() => import('./pages/membership'), 'MembershipPage') },
          { path: 'settings', element: screen(() => import('./pages/settings'), 'SettingsPage') },
        ],
      },
      { path: 'admin/*', element: screen(() => import('./admin'), 'Admin') },
    ],
  },
  { path: '*', element: <Navigate to="/" replace /> },
]

/** A failure is left for the screen's boundary to show. */
const downloadCurrentScreen = (): Promise<unknown> =>
  Promise.allSettled([
    downloadScreens(routes),
    location.pathname.startsWith('/admin') &&
      import('./admin-sections').then(({ SECTIONS }) => downloadScreens(SECTIONS, '/admin')),
  ])

export const prepareFirstScreen = (): Promise<unknown> =>
  location.pathname === '/' ? prefetchHome() : downloadCurrentScreen()

export function AppRoutes(): ReactNode {
  const { pathname } = useLocation()
  // After a sign-in, while the guard waits to know who it is.
  useEffect(() => void downloadCurrentScreen(), [pathname])
  useLatestRelease()
  return (
    <Boundary>
      <Suspense fallback={<FullScreenSpinner />}>{useRoutes(routes)}</Suspense>
    </Boundary>
  )
}
