import { House, LogOut, type LucideIcon } from 'lucide-react'
import { Fragment, type ReactNode } from 'react'
import { NavLink } from 'react-router-dom'
import { Brand } from '../../ui/logo'
import { Main, SkipLink } from './main'
import { FoldingNav } from './menu'
import './sidebar-layout.css'

export interface NavLinkItem {
  to: string
  label: string
  icon: LucideIcon
  /** Links of one group follow each other, under its name. */
  group?: string
}

const ALWAYS: NavLinkItem[] = [
  { to: '/', label: 'Retour au site', icon: House },
  { to: '/logout', label: 'Déconnexion', icon: LogOut },
]

function link({ to, label, icon: Icon }: NavLinkItem): ReactNode {
  return (
    <NavLink key={to} to={to} end={to === '/admin'}>
      <Icon aria-hidden />
      {label}
    </NavLink>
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
              {link(item)}
            </Fragment>
          ))}
          <hr />
          {[...exits, ...ALWAYS].map(link)}
        </FoldingNav>
      </header>
      <Main className="sidebar-main" />
    </div>
  )
}
