import type { ReactNode } from 'react'

export function AdminTeamsPage(): ReactNode {
  return null
}
