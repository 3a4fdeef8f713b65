import { useEffect, type ReactNode } from 'react'
import { useClub } from '../lib/club'

export function useTitle(title?: string): void {
  const club = useClub()?.name
  useEffect(() => {
    document.title = [title, club].filter(Boolean).join(' – ') || document.title
  }, [title, club])
}

interface PageProps {
  title: string
  lead?: ReactNode
  actions?: ReactNode
  children: ReactNode
}

/** A screen's heading, its main actions and the tab's title. */
export function Page({ title, lead, actions, children }: PageProps): ReactNode {
  useTitle(title)
  return (
    <div className="stack loose">
      <header className="row spread">
        <div>
          <h1>{title}</h1>
          {lead && <p className="muted">{lead}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </header>
      {children}
    </div>
  )
}
