import type { ReactNode } from 'react'

export function AdminClaimsPage(): ReactNode {
  return null
}
