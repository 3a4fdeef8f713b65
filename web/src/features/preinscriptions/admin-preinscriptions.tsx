import type { ReactNode } from 'react'

export function AdminPreinscriptionsPage(): ReactNode {
  return null
}
