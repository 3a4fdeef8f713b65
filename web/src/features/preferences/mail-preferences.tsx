import type { ReactNode } from 'react'

export function MailPreferences(): ReactNode {
  return null
}
