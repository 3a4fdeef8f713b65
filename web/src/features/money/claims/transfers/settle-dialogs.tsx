import type { ReactNode } from 'react'
import { confirmationInput, type TransferView } from '#shared/money/claims/transfers'
import { parisDate, plural } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { useWrite } from '../../../../lib/queries'
import { useNow } from '../../../../lib/store'
import { Tick, useTicks } from '../../../../ui/data-list/ticks'
import { Confirm, Dialog } from '../../../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../../../ui/form'
import { TextField } from '../../../../ui/inputs'
import { toast } from '../../../../ui/states'

export interface TransferProps {
  transfer: TransferView
  onClose: () => void
}

const typedConfirmation = confirmationInput.pick({ paidOn: true })

export function ConfirmTransfer({ transfer, onClose }: TransferProps): ReactNode {
  const confirm = useWrite('POST /api/transfers/{id}/confirm')
  const [paidOn] = [transfer.executionDate, parisDate(useNow())].toSorted()
  const form = useSchemaForm(typedConfirmation, { paidOn })
  const claims = transfer.claims.filter(({ state }) => state === 'waiting')
  const rejected = useTicks(claims)
  return (
    <Dialog title={`Confirmer ${transfer.reference}`} onClose={onClose}>
      <p>Les remboursements sont inscrits en comptabilité, et chaque membre est prévenu par email.</p>
      <Form
        form={form}
        failure="Une erreur est survenue lors de la confirmation du fichier"
        actions={<DialogActions onCancel={onClose}>Confirmer le paiement</DialogActions>}
        onSubmit={async (typed) => {
          const rejectedClaimIds = rejected.rows.map(({ id }) => id)
          await confirm({ params: { id: transfer.id }, body: { ...typed, rejectedClaimIds } })
          toast(
            rejectedClaimIds.length > 0
              ? plural(rejectedClaimIds.length, 'refus noté', 'refus notés')
              : 'Virements confirmés',
          )
          onClose()
        }}
      >
        <TextField name="paidOn" label="Date du paiement" type="date" />
        <fieldset className="field">
          <legend>Virements refusés par la banque, s'il y en a</legend>
          {claims.map((claim) => (
            <Tick key={claim.id} ticks={rejected} row={claim}>
              {claim.memberName}, {formatEuros(claim.amountCents)} ({claim.description})
            </Tick>
          ))}
        </fieldset>
      </Form>
    </Dialog>
  )
}

export function RefuseTransfer({
  transfer,
  claim,
  onClose,
}: TransferProps & { claim: TransferView['claims'][number] }): ReactNode {
  const refuse = useWrite('POST /api/transfers/{id}/refusals')
  return (
    <Confirm
      title="La banque a refusé ce virement ?"
      action="Noter le refus"
      failure="Une erreur est survenue lors de l'enregistrement du refus"
      onClose={onClose}
      onConfirm={async () => {
        await refuse({ params: { id: transfer.id }, body: { claimId: claim.id } })
        toast('Refus noté')
        onClose()
      }}
    >
      <p>
        Le paiement de <strong>{formatEuros(claim.amountCents)}</strong> est retiré de la comptabilité, et la note de
        frais est de nouveau à rembourser. {claim.memberName} recevra un email.
      </p>
    </Confirm>
  )
}

export function CancelTransfer({ transfer: { id, reference }, onClose }: TransferProps): ReactNode {
  const cancel = useWrite('POST /api/transfers/{id}/cancel')
  return (
    <Confirm
      title={`Annuler le fichier ${reference} ?`}
      action="Confirmer l'annulation"
      failure="Une erreur est survenue lors de l'annulation du fichier"
      onClose={onClose}
      onConfirm={async () => {
        await cancel({ params: { id } })
        toast('Fichier annulé')
        onClose()
      }}
    >
      <p>
        Ses notes de frais sont de nouveau à rembourser. <strong>Cela n'annule rien à la banque</strong> : si le fichier
        y a été déposé, elles risquent d'être payées deux fois.
      </p>
    </Confirm>
  )
}
