import type { ReactNode } from 'react'
import { Page } from '../../ui/page'

export function AttendancePage(): ReactNode {
  return <Page title="Présences">{null}</Page>
}
