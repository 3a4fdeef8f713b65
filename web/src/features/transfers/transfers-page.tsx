import type { ReactNode } from 'react'
import { useRead } from '../../lib/queries'
import { useUrlState } from '../../lib/url-state'
import { Page } from '../../ui/page'
import { ClubAccounts } from './club-accounts'
import { PayableClaims } from './payable-claims'
import { TransferFiles } from './transfer-files'

export function TransfersPage(): ReactNode {
  const accounts = useRead('GET /api/transfers/payable').data?.accounts
  const [url, setUrl] = useUrlState()
  const open = (file: string | undefined): void => setUrl({ file })
  const isSetUp = accounts?.some(({ details }) => details)
  return (
    <Page
      title="Virements"
      lead="Remboursez les notes de frais approuvées avec un seul fichier, à déposer sur le site de la banque."
    >
      {accounts && !isSetUp && <ClubAccounts accounts={accounts} />}
      <PayableClaims accounts={accounts?.filter(({ details }) => details) ?? []} onCreated={open} />
      <TransferFiles openId={url.get('file')} onOpen={open} />
      {accounts && isSetUp && <ClubAccounts accounts={accounts} />}
    </Page>
  )
}
