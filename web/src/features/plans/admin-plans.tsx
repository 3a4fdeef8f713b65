import type { ReactNode } from 'react'

export function AdminPlansPage(): ReactNode {
  return null
}
