import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import './tabs.css'

/** The parts of one screen. Each has its own URL, so they are links. */
export function Tabs({
  label,
  tabs,
}: {
  label: string
  tabs: { to: string; label: string; current: boolean }[]
}): ReactNode {
  return (
    <nav className="tabs" aria-label={label}>
      {tabs.map((tab) => (
        <Link
          key={tab.to}
          to={tab.to}
          aria-current={tab.current ? 'page' : undefined}
          ref={tab.current ? bringIntoView : undefined}
        >
          {tab.label}
        </Link>
      ))}
    </nav>
  )
}

function bringIntoView(link: HTMLElement | null): void {
  link?.parentElement?.scrollTo({ left: link.offsetLeft - 48 })
}
