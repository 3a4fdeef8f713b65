import type { ReactNode } from 'react'

export function MyClaimsPage(): ReactNode {
  return null
}
