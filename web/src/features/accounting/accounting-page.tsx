import type { ReactNode } from 'react'

export function AccountingPage(): ReactNode {
  return null
}
