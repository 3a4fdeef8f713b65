import type { ReactNode } from 'react'
import { useClub } from '../../lib/club'
import { useSignedIn } from '../../lib/me'
import { LinkButton } from '../../ui/button'
import { useTitle } from '../../ui/page'

export function HomePage(): ReactNode {
  useTitle()
  const club = useClub()
  const signedIn = useSignedIn()
  return (
    <div className="card stack">
      <h1>{club?.name ?? 'Bienvenue'}</h1>
      <p className="muted">{club?.tagline}</p>
      <div className="row">
        <LinkButton kind="primary" to={signedIn ? '/dashboard' : '/register'}>
          {signedIn ? 'Accéder à mon espace' : 'Rejoindre le club'}
        </LinkButton>
        {!signedIn && <LinkButton to="/login">Espace membres</LinkButton>}
      </div>
    </div>
  )
}
