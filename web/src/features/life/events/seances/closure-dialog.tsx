import { useEffect, type ReactNode } from 'react'
import type { ClosureEffect, Holiday } from '#shared/life/events/seances'
import { capitalize, formatSpan, plural } from '#shared/platform/format'
import { useAction, useRead, useWrite } from '../../../../lib/queries'
import { Button } from '../../../../ui/button'
import { Dialog } from '../../../../ui/dialog'
import { ErrorBanner, Loaded, toast } from '../../../../ui/states'
import { formatRange } from './holiday-dialog'
import './seances.css'

function Seances({ title, seances }: { title: string; seances: ClosureEffect['toCancel'] }): ReactNode {
  if (seances.length === 0) return null
  return (
    <>
      <h3>{title}</h3>
      <ul className="ruled scrolling" aria-label={title} tabIndex={0}>
        {seances.map((seance) => (
          <li key={seance.id}>
            <div>
              {seance.title}
              <p className="muted small">{capitalize(formatSpan(seance))}</p>
            </div>
          </li>
        ))}
      </ul>
    </>
  )
}

interface ClosureDialogProps {
  holiday: Holiday
  /** Follows a save, and so stays shut unless it has something to offer. */
  isOffer?: boolean
  onClose: () => void
}

export function ClosureDialog({ holiday, isOffer, onClose }: ClosureDialogProps): ReactNode {
  const params = { id: holiday.id }
  const query = useRead('GET /api/holidays/{id}/seances', { params })
  const apply = useWrite('PUT /api/holidays/{id}/seances')
  const { run, pending, error } = useAction(async () => {
    await apply({ params })
    toast('Les séances se mettent à jour')
    onClose()
  })
  const { toCancel = [], toReinstate = [] } = query.data ?? {}
  const hasWork = toCancel.length + toReinstate.length > 0
  const isNeedless = isOffer && !hasWork && !query.error
  useEffect(() => {
    if (isNeedless && !query.isFetching && !pending) onClose()
  })
  if (isNeedless) return null

  return (
    <Dialog title={`Séances pendant « ${holiday.name} »`} onClose={onClose}>
      <Loaded query={query} failure="Une erreur est survenue lors du chargement des séances.">
        {() => (
          <>
            <p className="muted">
              {capitalize(formatRange(holiday))}.{' '}
              {hasWork
                ? 'Chaque famille concernée reçoit un seul email. Les inscriptions sont conservées.'
                : "Il n'y a aucune séance à annuler."}
            </p>
            <Seances title={`${plural(toCancel.length, 'séance')} à annuler`} seances={toCancel} />
            <Seances title={`${plural(toReinstate.length, 'séance')} à rétablir`} seances={toReinstate} />
          </>
        )}
      </Loaded>
      <ErrorBanner error={error} failure="Une erreur est survenue lors de l'annulation" />
      <div className="actions">
        <Button onClick={onClose}>{hasWork ? 'Ne rien changer' : 'Retour'}</Button>
        {hasWork && (
          <Button kind={toCancel.length > 0 ? 'danger' : 'primary'} pending={pending} onClick={() => void run()}>
            {toCancel.length > 0 ? 'Annuler' : 'Rétablir'} ces séances
          </Button>
        )}
      </div>
    </Dialog>
  )
}
