import type { ReactNode } from 'react'
import { NavLink } from 'react-router-dom'
import { useSignedIn } from '../../lib/me'
import { LinkButton } from '../../ui/button'
import { Brand } from '../../ui/logo'
import { Main, SkipLink } from './main'
import { FoldingNav } from './menu'

export function SiteLayout(): ReactNode {
  const signedIn = useSignedIn()
  return (
    <div className="site">
      <SkipLink />
      <header className="site-header on-court">
        <div className="container bar">
          <Brand />
          <FoldingNav label="Navigation principale">
            <NavLink to="/">Accueil</NavLink>
            {signedIn ? <NavLink to="/logout">Déconnexion</NavLink> : <NavLink to="/login">Connexion</NavLink>}
            <LinkButton kind="accent" to={signedIn ? '/dashboard' : '/register'}>
              {signedIn ? 'Mon compte' : 'Inscription'}
            </LinkButton>
          </FoldingNav>
        </div>
      </header>
      <Main className="site-main container" />
    </div>
  )
}
