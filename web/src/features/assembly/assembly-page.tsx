import type { ReactNode } from 'react'
import { Page } from '../../ui/page'

export function AssemblyPage(): ReactNode {
  return <Page title="Budget et AG">{null}</Page>
}
