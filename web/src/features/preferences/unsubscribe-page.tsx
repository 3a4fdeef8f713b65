import type { ReactNode } from 'react'
import { Page } from '../../ui/page'

export function UnsubscribePage(): ReactNode {
  return <Page title="Se désabonner">{null}</Page>
}
