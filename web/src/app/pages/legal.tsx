import type { ReactNode } from 'react'

export function LegalPage(): ReactNode {
  return null
}

export function PrivacyPage(): ReactNode {
  return null
}

export function TermsPage(): ReactNode {
  return null
}
