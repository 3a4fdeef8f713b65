import type { ReactNode } from 'react'

export function AdminEventPage(): ReactNode {
  return null
}
