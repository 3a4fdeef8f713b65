import {
  BadgeCheck,
  CalendarDays,
  ClipboardPen,
  IdCard,
  KeyRound,
  LayoutDashboard,
  ReceiptEuro,
  Settings,
  ShieldCheck,
  ShoppingBag,
  Swords,
  UsersRound,
} from 'lucide-react'
import type { ReactNode } from 'react'
import { useHolds } from '../../lib/me'
import { SidebarLayout, type NavLinkItem } from './sidebar-layout'

const LINKS: NavLinkItem[] = [
  { to: '/dashboard', label: 'Tableau de bord', icon: LayoutDashboard },
  { to: '/calendar', label: 'Calendrier', icon: CalendarDays },
  { to: '/family', label: 'Ma famille', icon: UsersRound },
  { to: '/membership', label: 'Mon adhésion', icon: BadgeCheck },
  { to: '/shop', label: 'Commander', icon: ShoppingBag },
  { to: '/expenses', label: 'Notes de frais', icon: ReceiptEuro },
  { to: '/license', label: 'Ma licence', icon: IdCard },
  { to: '/preinscription', label: 'Pré-inscription', icon: ClipboardPen },
  { to: '/my-teams', label: 'Mes équipes', icon: Swords },
  { to: '/openings', label: 'Ouverture du gymnase', icon: KeyRound },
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
