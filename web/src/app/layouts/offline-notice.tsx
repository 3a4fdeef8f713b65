import { RotateCw } from 'lucide-react'
import type { ReactNode } from 'react'
import { formatDate, formatTime } from '#shared/platform/format'
import { offline } from '../../lib/offline'
import { bookingsKeptAt } from '../../lib/on-device'
import { queryClient } from '../../lib/query-client'
import { useStore } from '../../lib/store'
import { Button } from '../../ui/button'
import { Banner } from '../../ui/states'

export function OfflineNotice(): ReactNode {
  if (!useStore(offline)) return null
  const keptAt = bookingsKeptAt()
  return (
    <div className="offline-notice">
      <Banner kind="warning">
        <p>
          <strong>Vous êtes hors ligne.</strong> Rien ne peut être réservé ni modifié avant le retour du réseau.
        </p>
        {keptAt && (
          <p className="small">
            Le tableau de bord montre vos inscriptions au {formatDate(keptAt)} à {formatTime(keptAt)}.
          </p>
        )}
        <Button icon={RotateCw} onClick={() => void queryClient.invalidateQueries()}>
          Actualiser
        </Button>
      </Banner>
    </div>
  )
}
