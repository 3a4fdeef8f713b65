import type { ReactNode } from 'react'

export function AdminSettingsPage(): ReactNode {
  return null
}
