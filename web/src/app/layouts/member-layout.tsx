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
import { ADMIN_PATHS, PATHS } from '#shared/platform/paths'
import { useIsStaff, useMe } from '../../lib/me'
import { SidebarLayout, type NavLinkItem } from './sidebar-layout'

const LINKS: NavLinkItem[] = [
  { to: PATHS.dashboard, label: 'Tableau de bord', icon: LayoutDashboard },
  { to: PATHS.calendar, label: 'Calendrier', icon: CalendarDays, leadsTo: [PATHS.groups] },
  { to: PATHS.family, label: 'Ma famille', icon: UsersRound },
  { to: PATHS.membership, label: 'Mon adhésion', icon: BadgeCheck },
  { to: PATHS.shop, label: 'Commander', icon: ShoppingBag },
  { to: PATHS.claims, label: 'Notes de frais', icon: ReceiptEuro },
  { to: PATHS.licence, label: 'Ma licence', icon: IdCard },
  { to: PATHS.preinscription, label: 'Pré-inscription', icon: ClipboardPen },
  { to: PATHS.myTeams, label: 'Mes équipes', icon: Swords },
  { to: PATHS.openings, label: 'Ouverture du gymnase', icon: KeyRound },
  { to: PATHS.settings, label: 'Paramètres', icon: Settings },
]

const FOR_KNOWN_MEMBERS: string[] = [PATHS.licence, PATHS.myTeams, PATHS.openings]

export function MemberLayout(): ReactNode {
  const isNewcomer = useMe()?.isNewcomer
  const isStaff = useIsStaff()
  return (
    <SidebarLayout
      title="Espace Membre"
      links={isNewcomer ? LINKS.filter(({ to }) => !FOR_KNOWN_MEMBERS.includes(to)) : LINKS}
      exits={isStaff ? [{ to: ADMIN_PATHS.home, label: 'Administration', icon: ShieldCheck }] : []}
    />
  )
}
