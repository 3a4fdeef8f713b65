import type { ReactNode } from 'react'
import { Page } from '../../ui/page'

export function ReleasePage(): ReactNode {
  return <Page title="Libérer ma place">{null}</Page>
}
