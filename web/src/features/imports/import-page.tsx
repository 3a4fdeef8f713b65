import type { ReactNode } from 'react'
import { Page } from '../../ui/page'

export function ImportPage(): ReactNode {
  return <Page title="ImportPage">{null}</Page>
}
