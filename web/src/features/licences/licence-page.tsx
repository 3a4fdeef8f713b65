import type { ReactNode } from 'react'

export function LicencePage(): ReactNode {
  return null
}
