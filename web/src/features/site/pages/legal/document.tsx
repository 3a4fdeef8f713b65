import type { ReactNode } from 'react'
import { useClub } from '../../../../lib/queries'
import { Page } from '../../../../ui/page'
import './document.css'

export function LegalDocument({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const { name } = useClub()
  return (
    <div className="legal-document">
      <Page title={title} lead={name}>
        <div className="card stack">{children}</div>
      </Page>
    </div>
  )
}

/** Ends a sentence that tells the reader to turn to the club. */
export function HowToReach(): ReactNode {
  const { email, venue, address } = useClub()
  if (email)
    return (
      <>
        en écrivant à <a href={`mailto:${email}`}>{email}</a>
      </>
    )
  return address
    ? `par courrier (${[venue, ...address.split('\n')].join(', ')})`
    : 'en vous adressant au bureau du club'
}
