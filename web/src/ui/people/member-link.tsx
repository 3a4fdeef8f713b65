import { IdCard } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { memberPath } from '#shared/platform/paths'
import './member-link.css'

/** A name in the back-office. Without an id it is no member's, and stays text. */
export function MemberLink({ id, children }: { id?: string | null; children: ReactNode }): ReactNode {
  return id ? (
    <Link className="member-link" to={memberPath(id)}>
      {children}
    </Link>
  ) : (
    children
  )
}

/** For a row whose name is already the label of a tick. */
export function MemberIconLink({ id, name }: { id: string; name: string }): ReactNode {
  return (
    <Link className="member-icon-link" to={memberPath(id)} title={`Fiche de ${name}`}>
      <IdCard aria-hidden />
    </Link>
  )
}
