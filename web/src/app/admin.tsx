import {
  CalendarDays,
  ClipboardPen,
  FileText,
  IdCard,
  Landmark,
  LayoutDashboard,
  Newspaper,
  Package,
  Receipt,
  ScrollText,
  Settings,
  ShoppingBag,
  Swords,
  Tags,
  UserRound,
  Users,
} from 'lucide-react'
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
    path: '',
    label: 'Tableau de bord',
    icon: LayoutDashboard,
    roles: ['admin'],
    element: screen(() => import('../features/overview/overview-page'), 'OverviewPage'),
  },
  {
    path: 'users',
    label: 'Utilisateurs',
    icon: Users,
    roles: ['admin'],
    element: screen(() => import('../features/members/users-page'), 'UsersPage'),
  },
  {
    path: 'events',
    label: 'Événements',
    icon: CalendarDays,
    roles: ['coach'],
    element: screen(() => import('../features/events/admin-events'), 'AdminEventsPage'),
  },
  {
    path: 'events/:id',
    roles: ['coach'],
    element: screen(() => import('../features/events/admin-event'), 'AdminEventPage'),
  },
  {
    path: 'holidays',
    roles: ['coach'],
    element: screen(() => import('../features/events/admin-holidays'), 'HolidaysPage'),
  },
  {
    path: 'teams',
    label: 'Équipes',
    icon: Swords,
    roles: ['admin'],
    element: screen(() => import('../features/teams/admin-teams'), 'AdminTeamsPage'),
  },
  {
    path: 'licences',
    label: 'Licences',
    icon: IdCard,
    roles: ['admin'],
    element: screen(() => import('../features/licences/admin-licences'), 'AdminLicencesPage'),
  },
  {
    path: 'products',
    label: 'Produits',
    icon: Package,
    roles: ['admin'],
    element: screen(() => import('../features/shop/admin-products'), 'AdminProductsPage'),
  },
  {
    path: 'accounting/*',
    label: 'Comptabilité',
    icon: Landmark,
    roles: ['treasurer'],
    element: screen(() => import('../features/accounting/accounting-page'), 'AccountingPage'),
  },
  {
    path: 'expenses',
    label: 'Notes de frais',
    icon: Receipt,
    roles: ['treasurer'],
    element: screen(() => import('../features/claims/admin-claims'), 'AdminClaimsPage'),
  },
  {
    path: 'invoices',
    label: 'Factures',
    icon: FileText,
    roles: ['treasurer'],
    element: screen(() => import('../features/invoices/invoices-page'), 'InvoicesPage'),
  },
  {
    path: 'orders',
    label: 'Commandes',
    icon: ShoppingBag,
    roles: ['treasurer'],
    element: screen(() => import('../features/shop/admin-orders'), 'AdminOrdersPage'),
  },
  {
    path: 'articles',
    label: 'Articles',
    icon: Newspaper,
    roles: ['admin'],
    element: screen(() => import('../features/articles/admin-articles'), 'AdminArticlesPage'),
  },
  {
    path: 'membership-plans',
    label: 'Forfaits',
    icon: Tags,
    roles: ['admin'],
    element: screen(() => import('../features/plans/admin-plans'), 'AdminPlansPage'),
  },
  {
    path: 'preinscriptions',
    label: 'Pré-inscriptions',
    icon: ClipboardPen,
    roles: ['admin'],
    element: screen(() => import('../features/preinscriptions/admin-preinscriptions'), 'AdminPreinscriptionsPage'),
  },
  {
    path: 'audit',
    label: 'Journal',
    icon: ScrollText,
    roles: ['admin'],
    element: screen(() => import('../features/audit/audit-page'), 'AuditPage'),
  },
  {
    path: 'settings',
    label: 'Paramètres',
    icon: Settings,
    roles: ['admin'],
    element: screen(() => import('../features/settings/settings-page'), 'AdminSettingsPage'),
  },
]

/** Each role gets its own part; any other address leads to the first screen of that part. */
export function Admin(): ReactNode {
  const roles = useMe()?.roles ?? []
  const sections = SECTIONS.filter((section) => holds(roles, ...section.roles))
  const links = sections.flatMap(({ path, label, icon }) =>
    label && icon ? { to: `/admin/${path}`.replace(/\/\*?$/, ''), label, icon } : [],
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
