import type { ReactNode } from 'react'
import { partOf, useList } from '../../../../lib/queries'
import { useUrlState } from '../../../../lib/url-state'
import { useHistory } from '../../../../ui/data-list/history'
import { Page } from '../../../../ui/page'
import { ClubAccounts } from './club-accounts'
import { PayableClaims } from './payable-claims'
import { TransferFiles } from './transfer-files'

export function TransfersPage(): ReactNode {
  const { since, filter } = useHistory()
  const files = useList('GET /api/transfers', { query: { since } })
  const claims = partOf(files.firstPage, ({ payable }) => payable?.claims)
  const accounts = files.firstPage.data?.payable?.accounts
  const [url, setUrl] = useUrlState()
  const open = (file: string | undefined): void => setUrl({ file })
  const isSetUp = accounts?.some(({ details }) => details)
  return (
    <Page
      title="Virements"
      lead="Remboursez les notes de frais approuvées avec un seul fichier, à déposer sur le site de la banque."
    >
      {accounts && !isSetUp && <ClubAccounts accounts={accounts} />}
      <PayableClaims query={claims} accounts={accounts?.filter(({ details }) => details) ?? []} onCreated={open} />
      <TransferFiles query={files} filter={filter} openId={url.get('file')} onOpen={open} />
      {accounts && isSetUp && <ClubAccounts accounts={accounts} />}
    </Page>
  )
}
