import { useState, type ReactNode } from 'react'
import { bounceInput, type BankedCheque, type DepositView } from '#shared/money/bank/deposits'
import { formatDate, parisDate } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { useWrite } from '../../../../lib/queries'
import { useNow } from '../../../../lib/store'
import { Button } from '../../../../ui/button'
import { Confirm, Dialog } from '../../../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../../../ui/form'
import { TextField } from '../../../../ui/inputs'
import { Badge, toast } from '../../../../ui/states'
import { SlipDownload } from './slip-download'
import { detailsOf, nameOf, tally } from './words'

interface SlipProps {
  deposit: DepositView
  onClose: () => void
}

export function SlipDialog({ deposit, onClose }: SlipProps): ReactNode {
  const { reference, date, accountName, cheques, isCancelled } = deposit
  const [bouncing, setBouncing] = useState<BankedCheque>()
  const [isCancelling, setCancelling] = useState(false)
  if (bouncing) return <Bounce deposit={deposit} cheque={bouncing} onClose={() => setBouncing(undefined)} />
  if (isCancelling) return <Cancel deposit={deposit} onClose={() => setCancelling(false)} />

  return (
    <Dialog title={`Bordereau ${reference}`} onClose={onClose}>
      <p>
        {formatDate(date)}, {accountName} : <strong>{tally(cheques)}</strong> {isCancelled && <Badge>Annulé</Badge>}
      </p>
      <ul className="lined" aria-label="Chèques">
        {cheques.map((cheque) => (
          <li key={cheque.id} className="row spread">
            <div>
              <p>
                {nameOf(cheque)}, <strong>{formatEuros(cheque.amountCents)}</strong>
              </p>
              <p className="muted small">{detailsOf(cheque)}</p>
            </div>
            {cheque.bouncedOn && <Badge tone="red">Rejeté le {formatDate(cheque.bouncedOn)}</Badge>}
            {!cheque.bouncedOn && !isCancelled && (
              <Button
                kind="quiet"
                aria-label={`Noter un rejet : ${nameOf(cheque)}`}
                onClick={() => setBouncing(cheque)}
              >
                Noter un rejet
              </Button>
            )}
          </li>
        ))}
      </ul>
      <SlipDownload deposit={deposit}>
        {!isCancelled && !cheques.some(({ bouncedOn }) => bouncedOn) && (
          <Button onClick={() => setCancelling(true)}>Annuler la remise</Button>
        )}
      </SlipDownload>
    </Dialog>
  )
}

function Bounce({ deposit, cheque, onClose }: SlipProps & { cheque: BankedCheque }): ReactNode {
  const bounce = useWrite('POST /api/deposits/{id}/cheques/{chequeId}/bounce')
  const form = useSchemaForm(bounceInput, { date: parisDate(useNow()) })
  return (
    <Dialog title="Chèque rejeté par la banque" onClose={onClose}>
      <p>
        <strong>
          {nameOf(cheque)}, {formatEuros(cheque.amountCents)}
        </strong>{' '}
        {cheque.description !== nameOf(cheque) && `(${cheque.description})`}
      </p>
      <p className="muted">
        La somme est retirée du compte. La cotisation, la commande ou la facture est de nouveau à payer. Si le chèque
        vient d'un membre, celui-ci est prévenu par email. C'est définitif.
      </p>
      <Form
        form={form}
        failure="Une erreur est survenue lors de l'enregistrement du rejet"
        actions={
          <DialogActions kind="danger" onCancel={onClose}>
            Noter le rejet
          </DialogActions>
        }
        onSubmit={async (body) => {
          await bounce({ params: { id: deposit.id, chequeId: cheque.id }, body })
          toast('Rejet inscrit en comptabilité')
          onClose()
        }}
      >
        <TextField name="date" label="Date du rejet" type="date" />
      </Form>
    </Dialog>
  )
}

function Cancel({ deposit: { id, reference }, onClose }: SlipProps): ReactNode {
  const cancel = useWrite('POST /api/deposits/{id}/cancel')
  return (
    <Confirm
      title={`Annuler la remise ${reference} ?`}
      action="Confirmer l'annulation"
      failure="Une erreur est survenue lors de l'annulation de la remise"
      onClose={onClose}
      onConfirm={async () => {
        await cancel({ params: { id } })
        toast('Remise annulée')
        onClose()
      }}
    >
      <p>
        Seulement si elle n'a pas été portée à la banque. Son écriture est supprimée, et ses chèques sont de nouveau à
        remettre.
      </p>
    </Confirm>
  )
}
