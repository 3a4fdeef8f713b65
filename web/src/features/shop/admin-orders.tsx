import type { ReactNode } from 'react'

export function AdminOrdersPage(): ReactNode {
  return null
}
