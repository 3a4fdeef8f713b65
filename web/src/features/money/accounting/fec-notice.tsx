import { useQuery } from '@tanstack/react-query'
import { useEffect, useState, type ReactNode } from 'react'
import type { FecImport, Period } from '#shared/money/accounting/accounting'
import { isImporting, isLocked } from '#shared/money/accounting/periods'
import { plural } from '#shared/platform/format'
import { readOptions, refresh, useWrite } from '../../../lib/queries'
import { Button } from '../../../ui/button'
import { Confirm } from '../../../ui/dialog'
import { Banner } from '../../../ui/states'

const POLL_MS = 1000

/** Asks for the periods alone while the worker is busy: the books are long to read, and are read again at the end. */
function Progress({ period, started }: { period: Period; started: FecImport }): ReactNode {
  const { data } = useQuery({ ...readOptions('GET /api/accounting/periods'), refetchInterval: POLL_MS, gcTime: 0 })
  const latest = data?.items.find(({ id }) => id === period.id) ?? period
  const isOver = !isImporting(latest)
  useEffect(() => {
    if (isOver) void refresh()
  }, [isOver])
  const { done, total, isUndoing, filename } = latest.fecImport ?? { ...started, done: 0 }
  return (
    <>
      <p>
        {isUndoing ? "Annulation de l'import" : 'Import'} de «&nbsp;{filename}&nbsp;» en cours&nbsp;: les chiffres de
        cette période sont incomplets.
      </p>
      <progress aria-label="Avancement" value={isUndoing ? total - done : done} max={total} />
    </>
  )
}

export function FecNotice({ period }: { period: Period }): ReactNode {
  const undo = useWrite('DELETE /api/accounting/fec/{id}')
  const [isAsking, setAsking] = useState(false)
  const { fecImport } = period
  if (!fecImport) return null
  const { id, filename, total, isUndoing } = fecImport
  return (
    <>
      <Banner kind="info">
        {isImporting(period) ? (
          <Progress key={String(isUndoing)} period={period} started={fecImport} />
        ) : (
          <p>
            {plural(total, 'écriture importée', 'écritures importées')} de «&nbsp;{filename}&nbsp;».
          </p>
        )}
        {!isLocked(period) && !isUndoing && <Button onClick={() => setAsking(true)}>Annuler l'import</Button>}
      </Banner>
      {isAsking && (
        <Confirm
          title="Annuler cet import ?"
          action="Retirer ses écritures"
          failure="Une erreur est survenue lors de l'annulation de l'import"
          onClose={() => setAsking(false)}
          onConfirm={async () => {
            await undo({ params: { id } })
            setAsking(false)
          }}
        >
          <p>
            Les écritures de «&nbsp;{filename}&nbsp;» seront retirées. La période, les catégories et les comptes créés
            restent, comme ce que vous avez saisi depuis.
          </p>
        </Confirm>
      )}
    </>
  )
}
