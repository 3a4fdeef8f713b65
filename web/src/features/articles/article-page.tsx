import type { ReactNode } from 'react'

export function ArticlePage(): ReactNode {
  return null
}
