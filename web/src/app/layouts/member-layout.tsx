import { CalendarDays, LayoutDashboard, Settings, ShieldCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { useHolds } from '../../lib/me'
import { SidebarLayout, type NavLinkItem } from './sidebar-layout'

const LINKS: NavLinkItem[] = [
  { to: '/dashboard', label: 'Tableau de bord', icon: LayoutDashboard },
  { to: '/calendar', label: 'Calendrier', icon: CalendarDays },
  { to: '/settings', label: 'Paramètres', icon: Settings },
]

export function MemberLayout(): ReactNode {
  const isStaff = useHolds('treasurer', 'coach')
  return (
    <SidebarLayout
      title="Espace Membre"
      links={LINKS}
      exits={isStaff ? [{ to: '/admin', label: 'Administration', icon: ShieldCheck }] : []}
    />
  )
}
