import type { ReactNode } from 'react'
import { Page } from '../../ui/page'

export function BankPage(): ReactNode {
  return <Page title="Relevés bancaires">{null}</Page>
}
