import type { ReactNode } from 'react'
import { Page } from '../../ui/page'

export function DuplicatesPage(): ReactNode {
  return <Page title="DuplicatesPage">{null}</Page>
}
