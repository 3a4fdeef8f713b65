import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import type { DepositView } from '#shared/money/bank/deposits'
import { api } from '../../../../lib/api'
import { download } from '../../../../lib/files'
import { useAction } from '../../../../lib/queries'
import { Button } from '../../../../ui/button'
import { ErrorBanner } from '../../../../ui/states'

/** A dialog's last row: any other buttons, then the PDF's. */
export function SlipDownload({ deposit: { id }, children }: { deposit: DepositView; children?: ReactNode }): ReactNode {
  const { run, pending, error } = useAction(async () => {
    download((await api('GET /api/deposits/{id}/pdf', { params: { id } })).url)
  })
  return (
    <>
      <ErrorBanner error={error} failure="Une erreur est survenue lors de la préparation du bordereau." />
      <div className="actions">
        {children}
        <Button kind="primary" icon={Download} pending={pending} onClick={() => void run()}>
          Télécharger le bordereau
        </Button>
      </div>
    </>
  )
}
