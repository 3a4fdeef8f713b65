import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { useMe } from '../../lib/me'
import { Banner } from '../../ui/banner'

/** Someone who signed up in order to answer an invitation lands on the dashboard. */
export function InvitationBanner(): ReactNode {
  if (!useMe()?.hasInvitation) return null
  return (
    <Banner kind="info">
      <p>Une famille vous a envoyé une invitation.</p>
      <Link to="/family">Voir l'invitation</Link>
    </Banner>
  )
}
