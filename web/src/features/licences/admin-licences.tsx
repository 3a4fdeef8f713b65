import type { ReactNode } from 'react'

export function AdminLicencesPage(): ReactNode {
  return null
}
