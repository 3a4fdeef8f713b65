import { useId, type ReactNode } from 'react'
import './home.css'

interface SectionProps {
  /** The anchor that links may point at. */
  id?: string
  title: string
  lead?: string
  /** Sets it apart from its neighbours. */
  band?: boolean
  children: ReactNode
}

export function Section({ id, title, lead, band, children }: SectionProps): ReactNode {
  const titleId = useId()
  return (
    <section id={id} tabIndex={id ? -1 : undefined} className="home-section" data-band={band} aria-labelledby={titleId}>
      <div className="container stack loose">
        <header>
          <h2 id={titleId}>{title}</h2>
          {lead && <p className="muted">{lead}</p>}
        </header>
        {children}
      </div>
    </section>
  )
}
