import type { ReactNode } from 'react'

export function AdminProductsPage(): ReactNode {
  return null
}
