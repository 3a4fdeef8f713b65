import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { imageUrl } from '#shared/platform/file-rules'
import { DEFAULT_LOGO } from '#shared/site/pages/club-texts'
import { useClub } from '../../lib/queries'

/** The club's mark and name, as a link to the home page. */
export function Brand(): ReactNode {
  const { name, logoId } = useClub()
  return (
    <Link to="/" className="brand">
      <img src={logoId ? imageUrl(logoId) : DEFAULT_LOGO} alt="" width="36" height="36" />
      <span>{name}</span>
    </Link>
  )
}
