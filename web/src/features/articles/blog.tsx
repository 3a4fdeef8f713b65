import type { ReactNode } from 'react'

export function BlogPage(): ReactNode {
  return null
}
