import {
  BadgeCheck,
  BookOpen,
  CalendarDays,
  ClipboardPen,
  HandHeart,
  IdCard,
  KeyRound,
  LayoutDashboard,
  MessageCircle,
  ReceiptEuro,
  Settings,
  ShieldCheck,
  ShoppingBag,
  Swords,
  UsersRound,
} from 'lucide-react'
import type { ReactNode } from 'react'
import { ADMIN_PATHS, PATHS } from '#shared/platform/paths'
import { useHasClubMenu } from '../../features/site/articles/club-pages/reading'
import { useIsStaff, useMe } from '../../lib/me'
import { useClub } from '../../lib/queries'
import type { NavLinkItem } from './menu-link'
import { SidebarLayout } from './sidebar-layout'
import { TabBar } from './tab-bar'

const LINKS: NavLinkItem[] = [
  { to: PATHS.dashboard, label: 'Tableau de bord', icon: LayoutDashboard },
  { to: PATHS.calendar, label: 'Calendrier', icon: CalendarDays, leadsTo: [PATHS.groups, PATHS.events, PATHS.play] },
  { to: PATHS.messages, label: 'Messages', icon: MessageCircle },
  { to: PATHS.family, label: 'Ma famille', icon: UsersRound },
  { to: PATHS.membership, label: 'Mon adhésion', icon: BadgeCheck },
  { to: PATHS.shop, label: 'Commander', icon: ShoppingBag },
  { to: PATHS.claims, label: 'Notes de frais', icon: ReceiptEuro },
  { to: PATHS.donate, label: 'Dons', icon: HandHeart },
  { to: PATHS.licence, label: 'Ma licence', icon: IdCard },
  { to: PATHS.preinscription, label: 'Pré-inscription', icon: ClipboardPen },
  { to: PATHS.myTeams, label: 'Mes équipes', icon: Swords },
  { to: PATHS.openings, label: 'Ouverture du gymnase', icon: KeyRound },
  { to: PATHS.pages, label: 'Le club', icon: BookOpen, leadsTo: [PATHS.documents] },
  { to: PATHS.settings, label: 'Paramètres', icon: Settings },
]

const FOR_KNOWN_MEMBERS: string[] = [PATHS.licence, PATHS.myTeams, PATHS.openings]

export function MemberLayout(): ReactNode {
  const me = useMe()
  const hasClubMenu = useHasClubMenu()
  const { giftsEnabled, shopOpen, hasTeams, hasKeyholders } = useClub()
  const isUsed: Record<string, boolean> = {
    [PATHS.pages]: hasClubMenu,
    [PATHS.donate]: giftsEnabled,
    [PATHS.shop]: shopOpen,
    [PATHS.myTeams]: hasTeams,
    [PATHS.openings]: hasKeyholders,
  }
  const links = LINKS.filter(({ to }) => isUsed[to] ?? true).filter(
    ({ to }) => !me?.isNewcomer || !FOR_KNOWN_MEMBERS.includes(to),
  )
  const isStaff = useIsStaff()
  return (
    <SidebarLayout
      title="Espace Membre"
      links={links.map((link) => (link.to === PATHS.messages ? { ...link, unread: me?.unreadMessages } : link))}
      bar={<TabBar />}
      exits={isStaff ? [{ to: ADMIN_PATHS.home, label: 'Administration', icon: ShieldCheck }] : []}
    />
  )
}
