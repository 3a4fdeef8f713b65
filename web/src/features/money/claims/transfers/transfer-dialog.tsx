import { Check, Download, Undo2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { OUTDATED_ADVICE, type SepaFormat, type TransferView } from '#shared/money/claims/transfers'
import { formatDate } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { api } from '../../../../lib/api'
import { download } from '../../../../lib/files'
import { useAction } from '../../../../lib/queries'
import { Button, IconButton } from '../../../../ui/button'
import { Dialog } from '../../../../ui/dialog'
import { Badge, Banner, ErrorBanner } from '../../../../ui/states'
import { CancelTransfer, ConfirmTransfer, RefuseTransfer, type TransferProps } from './settle-dialogs'
import { isOutdated, tally } from './words'

export function TransferDialog({ transfer, onClose }: TransferProps): ReactNode {
  const { reference, executionDate, status, progress, claims } = transfer
  const [step, setStep] = useState<'confirm' | 'cancel' | { refused: TransferView['claims'][number] }>()
  const back = (): void => setStep(undefined)
  if (step === 'confirm') return <ConfirmTransfer transfer={transfer} onClose={back} />
  if (step === 'cancel') return <CancelTransfer transfer={transfer} onClose={back} />
  if (step) return <RefuseTransfer transfer={transfer} claim={step.refused} onClose={back} />
  const paid = claims.filter(({ state }) => state === 'paid')
  const isUntouched = status === 'ready' && claims.every(({ state }) => state === 'waiting')

  return (
    <Dialog title={`Fichier ${reference}`} onClose={onClose}>
      <p>
        Exécution le {formatDate(executionDate)} : <strong>{tally(claims)}</strong>
      </p>
      {paid.length > 0 && paid.length < claims.length && <p>Payé : {tally(paid)}</p>}
      {progress && (
        <Banner kind="info">
          <p>
            Traitement en cours : {progress.done} sur {progress.total}. Vous pouvez quitter cette page.
          </p>
        </Banner>
      )}
      {isUntouched && isOutdated(transfer) && (
        <Banner kind="warning">
          <p>
            {transfer.hasClubIbanChanged ? "L'IBAN du club" : "L'IBAN d'un membre"} a changé depuis la préparation.{' '}
            {OUTDATED_ADVICE}
          </p>
        </Banner>
      )}
      {isUntouched && !isOutdated(transfer) && <Downloads transfer={transfer} />}
      <ul className="lined" aria-label="Virements">
        {claims.map((claim) => (
          <li key={claim.id} className="row spread">
            <div>
              <p>
                {claim.memberName}, <strong>{formatEuros(claim.amountCents)}</strong>
              </p>
              <p className="muted small">{claim.description}</p>
            </div>
            {claim.hasIbanChanged && <Badge tone="red">IBAN modifié</Badge>}
            {claim.state === 'paid' && (
              <div className="row">
                <Badge tone="green">Payé</Badge>
                <IconButton
                  icon={Undo2}
                  label={`Noter un refus : ${claim.memberName}, ${claim.description}`}
                  onClick={() => setStep({ refused: claim })}
                />
              </div>
            )}
            {claim.state === 'released' &&
              (claim.isRefused ? <Badge tone="red">Refusé par la banque</Badge> : <Badge>Non effectué</Badge>)}
          </li>
        ))}
      </ul>
      {status === 'ready' && (
        <div className="actions">
          <Button onClick={() => setStep('cancel')}>Annuler le fichier</Button>
          <Button icon={Check} onClick={() => setStep('confirm')}>
            La banque a payé
          </Button>
        </div>
      )}
    </Dialog>
  )
}

function Downloads({ transfer: { id } }: { transfer: TransferView }): ReactNode {
  const { run, pending, error } = useAction(async (format: SepaFormat) => {
    const { filename, content } = await api('GET /api/transfers/{id}/file', { params: { id }, query: { format } })
    download(new Blob([content], { type: 'application/xml' }), filename)
  })
  return (
    <>
      <p className="muted">
        Déposez ce fichier une seule fois sur le site de la banque, puis revenez noter qu'elle a payé. Si elle refuse
        son format, prenez l'ancien.
      </p>
      <div className="row">
        <Button kind="primary" icon={Download} pending={pending} onClick={() => void run('pain.001.001.09')}>
          Télécharger le fichier SEPA
        </Button>
        <Button kind="quiet" disabled={pending} onClick={() => void run('pain.001.001.03')}>
          Ancien format (pain.001.001.03)
        </Button>
      </div>
      <ErrorBanner error={error} failure="Une erreur est survenue lors de la préparation du fichier." />
    </>
  )
}
