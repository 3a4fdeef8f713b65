import type { ReactNode } from 'react'

export function InvoicesPage(): ReactNode {
  return null
}
