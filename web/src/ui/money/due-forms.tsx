import { useState, type ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import * as z from 'zod'
import { PAYMENT_MEANS, REFUND_MEANS } from '#shared/money/dues/dues-rules'
import { reason, type PaymentInput, type RefundInput } from '#shared/money/dues/payments'
import { parisDate } from '#shared/platform/format'
import { formatAmount, formatEuros, sum } from '#shared/platform/money'
import { DialogActions, Form, useSchemaForm } from '../form'
import { CheckboxField, SelectField, TextField } from '../inputs'
import { toast } from '../states'
import { MoneyField } from './money-field'
import { amount, blankSettlement, paymentsOf, settlementDraft } from './settlement'
import { SettlementFields } from './settlement-fields'

const FAILURE = "Une erreur est survenue lors de l'enregistrement."

interface PayingProps {
  /** What is being paid, then what else the same payment may cover. Each is a fee, unless it has another `type`. */
  owed: { id: string; name: string; dueCents: number; type?: string }[]
  firstDay?: string
  onPay: (ids: string[], paid: { date: string; payments: PaymentInput[] }) => Promise<unknown>
  onClose: () => void
}

const payDraft = z.object({ together: z.array(z.boolean()), settlement: settlementDraft })

export function PayingForm({ owed, firstDay, onPay, onClose }: PayingProps): ReactNode {
  // The ticks go by place, so the list must not move under them.
  const [others] = useState(owed.slice(1))
  const form = useSchemaForm(payDraft, {
    together: others.map(() => false),
    settlement: blankSettlement(parisDate(new Date())),
  })
  const together = useWatch({ control: form.control, name: 'together' })
  const chosen = [...owed.slice(0, 1), ...others.filter((_, index) => together[index])]

  async function submit({ settlement }: z.output<typeof payDraft>): Promise<void> {
    const ids = chosen.map(({ id }) => id)
    await onPay(ids, { date: settlement.date, payments: paymentsOf(settlement, ids) })
    toast('Paiement enregistré')
    onClose()
  }

  return (
    <Form
      form={form}
      onSubmit={submit}
      failure={FAILURE}
      actions={<DialogActions onCancel={onClose}>Enregistrer le paiement</DialogActions>}
    >
      {owed[0] && others.length > 0 && (
        <p>
          Pour {owed[0].name} : {formatEuros(owed[0].dueCents)}
        </p>
      )}
      {others.map(({ id, name, dueCents }, index) => (
        <CheckboxField
          key={id}
          name={`together.${index}`}
          label={`Payer aussi pour ${name} : ${formatEuros(dueCents)}`}
        />
      ))}
      <SettlementFields
        mustPay
        hasFee={chosen.some(({ type = 'membership' }) => type === 'membership')}
        firstDay={firstDay}
        dueCents={sum(chosen.map(({ dueCents }) => dueCents))}
        people={chosen.map(({ id, name }) => ({ value: id, label: name }))}
      />
    </Form>
  )
}

const REFUND_OPTIONS = REFUND_MEANS.map((value) => ({ value, label: PAYMENT_MEANS[value] }))

export function RefundFields({ paidCents }: { paidCents: number }): ReactNode {
  return (
    <div className="pair">
      <MoneyField name="amountCents" label="Montant remboursé" hint={`Au plus ${formatEuros(paidCents)}.`} />
      <SelectField name="means" label="Remboursé par" options={REFUND_OPTIONS} />
    </div>
  )
}

interface RefundingProps {
  paidCents: number
  dueCents: number
  onRefund: (refund: RefundInput, options: { overwrite: boolean }) => Promise<unknown>
  onClose: () => void
  /** What a refund entails. */
  children: ReactNode
}

const refundDraft = z.object({ amountCents: amount, means: z.enum(REFUND_MEANS), reason })

export function RefundingForm({ paidCents, dueCents, onRefund, onClose, children }: RefundingProps): ReactNode {
  const overpaid = dueCents < 0 && { amountCents: formatAmount(-dueCents), reason: 'Trop-perçu' }
  const form = useSchemaForm(refundDraft, { amountCents: '', means: 'transfer', reason: '', ...overpaid })
  return (
    <Form
      form={form}
      onSubmit={async (values, options) => {
        await onRefund(values, options)
        toast('Remboursement enregistré')
        onClose()
      }}
      failure={FAILURE}
      actions={<DialogActions onCancel={onClose}>Enregistrer le remboursement</DialogActions>}
    >
      <RefundFields paidCents={paidCents} />
      <TextField name="reason" label="Motif" />
      <p className="muted small">{children}</p>
    </Form>
  )
}
