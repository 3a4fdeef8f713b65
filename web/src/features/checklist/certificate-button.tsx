import { FileDown } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Checklist } from '#shared/checklist'
import { useAction } from '../../lib/action'
import { api } from '../../lib/api'
import { download } from '../../lib/files'
import { ErrorBanner } from '../../ui/banner'
import { Button } from '../../ui/button'
import { pathOf } from './pieces'

/** Shows nothing until something has been paid. */
export function CertificateButton({ checklist }: { checklist: Checklist }): ReactNode {
  const { run, pending, error } = useAction(async () => {
    download((await api('GET /api/members/{id}/checklists/{season}/certificate', { params: pathOf(checklist) })).url)
  })
  if (checklist.paidCents <= 0) return null
  return (
    <>
      <Button icon={FileDown} pending={pending} onClick={() => void run()}>
        Attestation de paiement
      </Button>
      <ErrorBanner error={error} failure="Une erreur est survenue lors de la création de l'attestation" />
    </>
  )
}
