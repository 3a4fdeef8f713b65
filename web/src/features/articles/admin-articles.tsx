import type { ReactNode } from 'react'

export function AdminArticlesPage(): ReactNode {
  return null
}
