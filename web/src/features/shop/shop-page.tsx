import type { ReactNode } from 'react'

export function ShopPage(): ReactNode {
  return null
}
