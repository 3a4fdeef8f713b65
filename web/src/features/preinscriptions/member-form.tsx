import type { ReactNode } from 'react'

export function PreinscriptionPage(): ReactNode {
  return null
}
