import type { ReactNode } from 'react'
import { useClub } from '../lib/queries'

/** The way out of a screen that has nothing to offer for now. */
export function ClubContact({ children }: { children?: ReactNode }): ReactNode {
  const { email, phone } = useClub()
  return (
    <p className="muted lines">
      {children} Pour adhérer, contactez le club
      {email && (
        <>
          {' '}
          à <a href={`mailto:${email}`}>{email}</a>
        </>
      )}
      {phone && `${email ? ' ou' : ''} au ${phone.replaceAll(' ', '\u00a0')}`}.
    </p>
  )
}
