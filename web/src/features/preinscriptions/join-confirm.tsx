import type { ReactNode } from 'react'

export function JoinConfirmPage(): ReactNode {
  return null
}
