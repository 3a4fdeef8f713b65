import type { ReactNode } from 'react'
import { Page } from '../../../ui/page'
import './auth-card.css'

export function AuthCard({
  title,
  lead,
  children,
}: {
  title: string
  lead?: ReactNode
  children: ReactNode
}): ReactNode {
  return (
    <div className="card auth-card">
      <Page title={title} lead={lead}>
        {children}
      </Page>
    </div>
  )
}
