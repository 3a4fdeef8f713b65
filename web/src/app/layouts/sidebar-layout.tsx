import { House, LogOut, type LucideIcon } from 'lucide-react'
import { Fragment, useEffect, useMemo, useRef, type ReactNode } from 'react'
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
  /** Links of one group follow each other, under its name. */
  group?: string
  /** Screens with no link of their own, on which this one stays lit. */
  leadsTo?: string[]
}

const ALWAYS: NavLinkItem[] = [
  { to: '/', label: 'Retour au site', icon: House },
  { to: PATHS.logout, label: 'Déconnexion', icon: LogOut },
]

function MenuLink({ to, label, icon: Icon, leadsTo }: NavLinkItem): ReactNode {
  const link = useRef<HTMLAnchorElement>(null)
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
  useEffect(() => {
    if (isCurrent) link.current?.scrollIntoView({ block: 'nearest' })
  }, [isCurrent])
  return (
    <Link to={to} aria-current={isCurrent ? 'page' : undefined} ref={link}>
      {icon}
      {label}
    </Link>
  )
}

/** The frame of the members' area and of the back-office. `exits` lead out of it. */
export function SidebarLayout({
  title,
  links,
  exits,
}: {
  title: string
  links: NavLinkItem[]
  exits: NavLinkItem[]
}): ReactNode {
  return (
    <div className="with-sidebar">
      <SkipLink />
      <header className="sidebar bar on-court">
        <Brand />
        <FoldingNav label={title}>
          <p className="sidebar-title">{title}</p>
          {links.map((item, index) => (
            <Fragment key={item.to}>
              {item.group !== links[index - 1]?.group && <p className="sidebar-group">{item.group}</p>}
              <MenuLink {...item} />
            </Fragment>
          ))}
          <div className="menu sidebar-exits">
            {[...exits, ...ALWAYS].map((item) => (
              <MenuLink key={item.to} {...item} />
            ))}
          </div>
        </FoldingNav>
      </header>
      <Main className="sidebar-main" />
    </div>
  )
}
