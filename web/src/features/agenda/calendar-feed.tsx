import type { ReactNode } from 'react'

export function CalendarFeed(): ReactNode {
  return null
}
