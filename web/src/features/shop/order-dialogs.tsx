import type { ReactNode } from 'react'
import * as z from 'zod'
import { MEANS_LABELS } from '#shared/accounting-rules'
import { parisDate } from '#shared/format'
import { cancellation, payment, type StaffOrder, type StatusChange } from '#shared/shop'
import { ORDER_STATUS_LABELS } from '#shared/shop-rules'
import { useNow } from '../../lib/now'
import { useWrite } from '../../lib/queries'
import { chequeDraft, ChequeReceived } from '../../ui/cheque-fields'
import { SelectField } from '../../ui/choices'
import { Confirm, Dialog } from '../../ui/dialog'
import { DialogActions, Form, Submit, useSchemaForm } from '../../ui/form'
import { TextAreaField, TextField } from '../../ui/inputs'
import { toOptions } from '../../ui/select'
import { toast } from '../../ui/toast'
import { OrderLines } from './order-lines'

const FAILURE = 'Une erreur est survenue lors de la mise à jour du statut'
const MEANS = toOptions(MEANS_LABELS)

// With no `refundBy`, the money leaves the account that it went into: the cheques in hand.
const HANDED_BACK = { value: 'handed-back', label: 'Chèque rendu, non déposé' }
const cancellationForm = cancellation.extend({
  refundBy: z
    .string()
    .optional()
    .transform((chosen) => (chosen === HANDED_BACK.value ? undefined : chosen))
    .pipe(cancellation.shape.refundBy),
})

export interface OrderDialogProps {
  order: StaffOrder
  onClose: () => void
}

function useChange({ order, onClose }: OrderDialogProps): (change: StatusChange) => Promise<void> {
  const save = useWrite('PUT /api/orders/{id}/status')
  return async (body) => {
    await save({ params: { id: order.id }, body })
    toast(`Commande ${order.reference} ${ORDER_STATUS_LABELS[body.status].toLowerCase()}`)
    onClose()
  }
}

function Summary({ order }: { order: StaffOrder }): ReactNode {
  return (
    <>
      <p>
        <strong>{order.buyer}</strong>, commande {order.reference}
      </p>
      <OrderLines order={order} />
    </>
  )
}

export function PayDialog({ order, onClose }: OrderDialogProps): ReactNode {
  const change = useChange({ order, onClose })
  const today = parisDate(useNow())
  const form = useSchemaForm(payment, {
    means: '' as never,
    paidOn: today,
    cheque: chequeDraft({ drawer: order.buyer }),
  })
  return (
    <Dialog title="Enregistrer le paiement" onClose={onClose}>
      <Summary order={order} />
      <Form
        form={form}
        onSubmit={(values) => change({ ...values, status: 'paid' })}
        failure={FAILURE}
        actions={<DialogActions onCancel={onClose}>Enregistrer</DialogActions>}
      >
        <div className="pair">
          <SelectField name="means" label="Moyen de paiement" placeholder="Choisir" options={MEANS} />
          <TextField name="paidOn" label="Date du paiement" type="date" max={today} />
        </div>
        <ChequeReceived />
        <p className="muted small">La recette est inscrite dans la comptabilité.</p>
      </Form>
    </Dialog>
  )
}

export function DeliverDialog({ order, onClose }: OrderDialogProps): ReactNode {
  const change = useChange({ order, onClose })
  return (
    <Confirm
      title="Les articles ont-ils été remis ?"
      action="Confirmer la livraison"
      kind="primary"
      failure={FAILURE}
      onConfirm={() => change({ status: 'delivered' })}
      onClose={onClose}
    >
      <Summary order={order} />
      <p className="muted small">Une commande livrée ne peut plus être annulée.</p>
    </Confirm>
  )
}

export function CancelDialog({ order, onClose }: OrderDialogProps): ReactNode {
  const change = useChange({ order, onClose })
  const form = useSchemaForm(cancellationForm, { reason: '', refundBy: order.payment?.means })
  return (
    <Dialog title="Annuler cette commande ?" onClose={onClose}>
      <Summary order={order} />
      <Form
        form={form}
        onSubmit={(values) => change({ ...values, status: 'cancelled' })}
        failure={FAILURE}
        actions={<Submit kind="danger">Confirmer l'annulation</Submit>}
      >
        {order.payment && (
          <SelectField
            name="refundBy"
            label="Remboursée par"
            options={order.payment.means === 'cheque' ? [HANDED_BACK, ...MEANS] : MEANS}
            hint="Le remboursement est inscrit dans la comptabilité, à la date du jour."
          />
        )}
        <TextAreaField name="reason" label="Motif (facultatif)" rows={2} />
        <p className="muted small">
          {order.deliveredAt
            ? 'Les articles ont déjà été remis : le stock ne change pas.'
            : 'Les articles sont remis en stock, et le membre est prévenu par email.'}
        </p>
      </Form>
    </Dialog>
  )
}
