import { House, LogOut, type LucideIcon } from 'lucide-react'
import { useMemo, type ReactNode } from 'react'
import { Link, matchPath, useLocation } from 'react-router-dom'
import { ADMIN_PATHS, PATHS } from '#shared/platform/paths'
import { Brand } from './brand'
import { Main, SkipLink } from './main'
import { FoldingNav } from './menu'
import './sidebar-layout.css'

export interface NavLinkItem {
  to: string
  label: string
  icon: LucideIcon
  /** What lies behind it, shown on hovering. */
  hint?: string
  /** Screens with no link of their own, on which this one stays lit. */
  leadsTo?: string[]
}

const ALWAYS: NavLinkItem[] = [
  { to: '/', label: 'Retour au site', icon: House },
  { to: PATHS.logout, label: 'Déconnexion', icon: LogOut },
]

function MenuLink({ to, label, icon: Icon, hint, leadsTo }: NavLinkItem): ReactNode {
  const { pathname } = useLocation()
  // A search changes the address at each key, but not its path.
  const isCurrent = useMemo(
    () =>
      [to, ...(leadsTo ?? [])].some((path) =>
        matchPath({ path, end: path === '/' || path === ADMIN_PATHS.home }, pathname),
      ),
    [to, leadsTo, pathname],
  )
  const icon = useMemo(() => <Icon aria-hidden />, [Icon])
  return (
    <Link to={to} aria-current={isCurrent ? 'page' : undefined} title={hint === label ? undefined : hint}>
      {icon}
      {label}
    </Link>
  )
}

interface SidebarLayoutProps {
  title: string
  links: NavLinkItem[]
  /** Links that lead out of the frame. */
  exits: NavLinkItem[]
  /** Shown below the club's name, even while a phone's menu is folded. */
  search?: ReactNode
  /** Shown above the screen. */
  tabs?: ReactNode
}

/** The frame of the members' area and of the back-office. */
export function SidebarLayout({ title, links, exits, search, tabs }: SidebarLayoutProps): ReactNode {
  return (
    <div className="with-sidebar">
      <SkipLink />
      <header className="sidebar bar on-court">
        <Brand />
        {search && <div className="sidebar-search">{search}</div>}
        <FoldingNav label={title}>
          <p className="sidebar-title">{title}</p>
          {links.map((item) => (
            <MenuLink key={item.to} {...item} />
          ))}
          <div className="menu sidebar-exits">
            {[...exits, ...ALWAYS].map((item) => (
              <MenuLink key={item.to} {...item} />
            ))}
          </div>
        </FoldingNav>
      </header>
      <div className="sidebar-body">
        {tabs}
        <Main className="sidebar-main" />
      </div>
    </div>
  )
}
