import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { useClub } from '../lib/club'

/** The club's mark and name, as a link to the home page. */
export function Brand(): ReactNode {
  const name = useClub()?.name
  return (
    <Link to="/" className="brand" aria-label={name ? undefined : "Page d'accueil"}>
      <img src="/favicon.svg" alt="" width="36" height="36" />
      <span>{name}</span>
    </Link>
  )
}
