import { useEffect, useRef, type ReactNode } from 'react'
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
  const nav = useRef<HTMLElement>(null)
  const currentLabel = tabs.find(({ current }) => current)?.label
  useEffect(() => {
    const link = nav.current?.querySelector<HTMLElement>('[aria-current]')
    if (link) nav.current?.scrollTo({ left: link.offsetLeft - 48 })
  }, [currentLabel])
  return (
    <nav ref={nav} className="tabs" aria-label={label}>
      {tabs.map((tab) => (
        <Link key={tab.to} to={tab.to} aria-current={tab.current ? 'page' : undefined}>
          {tab.label}
        </Link>
      ))}
    </nav>
  )
}
