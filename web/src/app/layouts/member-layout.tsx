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
import { useIsStaff, useMe } from '../../lib/me'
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

const FOR_KNOWN_MEMBERS = ['/license', '/my-teams', '/openings']

export function MemberLayout(): ReactNode {
  const isNewcomer = useMe()?.isNewcomer
  const isStaff = useIsStaff()
  return (
    <SidebarLayout
      title="Espace Membre"
      links={isNewcomer ? LINKS.filter(({ to }) => !FOR_KNOWN_MEMBERS.includes(to)) : LINKS}
      exits={isStaff ? [{ to: '/admin', label: 'Administration', icon: ShieldCheck }] : []}
    />
  )
}
