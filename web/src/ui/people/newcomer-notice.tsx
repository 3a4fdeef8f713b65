import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { formatList } from '#shared/platform/format'
import { PATHS } from '#shared/platform/paths'
import { useMe } from '../../lib/me'
import { useRead } from '../../lib/queries'
import { Banner } from '../states'

/**
 * Tells a newcomer why something is closed to them, and how to join or that their form awaits the club. With no
 * children, it speaks only of such a form. Nobody else sees it.
 */
export function NewcomerNotice({ children }: { children?: ReactNode }): ReactNode {
  return useMe()?.isNewcomer && <Notice>{children}</Notice>
}

function Notice({ children }: { children: ReactNode }): ReactNode {
  const sent = useRead('GET /api/me/preinscriptions').data?.items ?? []
  const names = sent.filter(({ state }) => state === 'waiting' || state === 'queued').map(({ firstName }) => firstName)
  if (!children && names.length === 0) return null
  return (
    <Banner kind="info">
      {children && <p>{children}</p>}
      {names.length > 0 ? (
        <p>
          <strong>Pré-inscription reçue pour {formatList(names)}.</strong> Adhésions, enfants et groupes apparaîtront
          dans votre espace dès que le club l'aura validée. <Link to={PATHS.preinscription}>Voir le détail</Link>
        </p>
      ) : (
        <p>
          Tout s'ouvre dès votre adhésion, ou dès que le club valide votre compte.{' '}
          <Link to={PATHS.preinscription}>Rejoindre le club</Link>
        </p>
      )}
    </Banner>
  )
}
