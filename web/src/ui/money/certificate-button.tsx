import { FileDown } from 'lucide-react'
import type { ReactNode } from 'react'
import { api } from '../../lib/api'
import { download } from '../../lib/files'
import { useAction } from '../../lib/queries'
import { Button } from '../button'
import { ErrorBanner } from '../states'

interface Props {
  memberId: string
  season: number
  paidCents: number
}

/** A membership's payment certificate. Shows nothing until something has been paid. */
export function CertificateButton({ memberId, season, paidCents }: Props): ReactNode {
  const { run, pending, error } = useAction(async () => {
    const params = { id: memberId, season: String(season) }
    download((await api('GET /api/members/{id}/checklists/{season}/certificate', { params })).url)
  })
  if (paidCents <= 0) return null
  return (
    <>
      <Button icon={FileDown} pending={pending} onClick={() => void run()}>
        Attestation de paiement
      </Button>
      <ErrorBanner error={error} failure="Une erreur est survenue lors de la création de l'attestation" />
    </>
  )
}
