import type { ReactNode } from 'react'
import { NavLink, useMatch } from 'react-router-dom'
import { PATHS } from '#shared/platform/paths'
import { ClubMenu } from '../../features/site/articles/club-pages/club-menu'
import { useHasClubMenu } from '../../features/site/articles/club-pages/reading'
import { useSignedIn } from '../../lib/me'
import { useClub } from '../../lib/queries'
import { LinkButton } from '../../ui/button'
import { Brand } from './brand'
import { Footer } from './footer'
import { Main, SkipLink } from './main'
import { FoldingNav } from './menu'

export function SiteLayout(): ReactNode {
  const signedIn = useSignedIn()
  const hasClubMenu = useHasClubMenu()
  const { hasTeams } = useClub()
  const isHome = useMatch('/') !== null
  return (
    <div className="site">
      <SkipLink />
      <header className="on-court">
        <div className="container bar">
          <Brand />
          <FoldingNav label="Navigation principale">
            <NavLink to="/">Accueil</NavLink>
            {hasClubMenu && <ClubMenu />}
            {hasTeams && <NavLink to={PATHS.teams}>Équipes</NavLink>}
            <NavLink to={PATHS.blog}>Actualités</NavLink>
            {signedIn ? (
              <NavLink to={PATHS.logout}>Déconnexion</NavLink>
            ) : (
              <NavLink to={PATHS.login}>Connexion</NavLink>
            )}
            <LinkButton kind="accent" to={signedIn ? PATHS.dashboard : PATHS.join}>
              {signedIn ? 'Mon compte' : 'Inscription'}
            </LinkButton>
          </FoldingNav>
        </div>
      </header>
      <Main className={isHome ? 'home' : 'site-main container'} />
      <Footer />
    </div>
  )
}
