import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { PATHS } from '#shared/platform/paths'
import { useMe } from '../../lib/me'
import { Banner } from '../states'

/** Tells a newcomer why something is closed to them, and how to join. Nobody else sees it. */
export function NewcomerNotice({ children }: { children: ReactNode }): ReactNode {
  if (!useMe()?.isNewcomer) return null
  return (
    <Banner kind="info">
      <p>{children}</p>
      <p>
        Tout s'ouvre dès votre adhésion, ou dès que le club valide votre compte.{' '}
        <Link to={PATHS.preinscription}>Rejoindre le club</Link>
      </p>
    </Banner>
  )
}
