import type { ReactNode } from 'react'
import { Page } from '../../ui/page'

export function FamilyPage(): ReactNode {
  return <Page title="Ma famille">{null}</Page>
}
