import { useState, type ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import * as z from 'zod'
import { entryCents, typedEuros } from '#shared/money/money-fields'
import { fullName, parisDate } from '#shared/platform/format'
import { formatAmount, formatEuros, sum } from '#shared/platform/money'
import { PAYMENT_MEANS } from '#shared/season/memberships/fees'
import {
  FEE_LIMITS,
  reason,
  REFUND_MEANS,
  type MembershipDetail,
  type MembershipView,
} from '#shared/season/memberships/memberships'
import { useWrite } from '../../../lib/queries'
import { Button } from '../../../ui/button'
import { DialogActions, Form, Submit, useSchemaForm } from '../../../ui/form'
import { CheckboxField, SelectField, TextField } from '../../../ui/inputs'
import { MoneyField } from '../../../ui/money/money-field'
import { toast } from '../../../ui/states'
import { amount, blankSettlement, discountOf, optionalAmount, paymentsOf, settlementDraft, termsDraft } from './drafts'
import { SettlementFields } from './settlement-fields'
import { offered, TermsFields } from './terms-fields'

export interface FeeFormProps {
  membership: MembershipDetail
  onClose: () => void
}

const FAILURE = "Une erreur est survenue lors de l'enregistrement."
const REFUND_OPTIONS = REFUND_MEANS.map((value) => ({ value, label: PAYMENT_MEANS[value] }))

/** Names the membership in a request, at the version that the form opened on unless told to overwrite. */
function useTarget({ season, memberId, version }: MembershipView): {
  params: { season: string; memberId: string }
  versionFor: (options: { overwrite: boolean }) => number
} {
  const [opened] = useState(version)
  return { params: { season: String(season), memberId }, versionFor: ({ overwrite }) => (overwrite ? version : opened) }
}

function finish(message: string, onClose: () => void): void {
  toast(message)
  onClose()
}

const payDraft = z.object({ together: z.array(z.boolean()), settlement: settlementDraft })

export function PayForm({ membership, onClose }: FeeFormProps): ReactNode {
  const pay = useWrite('POST /api/membership-payments')
  const [relatives] = useState(membership.relatives.slice(0, FEE_LIMITS.people - 1))
  const form = useSchemaForm(payDraft, {
    together: relatives.map(() => false),
    settlement: blankSettlement(parisDate(new Date())),
  })
  const together = useWatch({ control: form.control, name: 'together' })
  const family = [membership, ...relatives.filter((_, index) => together[index])]
  const { season } = membership

  async function submit({ settlement }: z.output<typeof payDraft>): Promise<void> {
    const memberIds = family.map(({ memberId }) => memberId)
    await pay({ body: { season, date: settlement.date, memberIds, payments: paymentsOf(settlement, memberIds) } })
    finish('Paiement enregistré', onClose)
  }
  return (
    <Form
      form={form}
      onSubmit={submit}
      failure={FAILURE}
      actions={<DialogActions onCancel={onClose}>Enregistrer le paiement</DialogActions>}
    >
      {relatives.map((relative, index) => (
        <CheckboxField
          key={relative.memberId}
          name={`together.${index}`}
          label={`Payer aussi pour ${fullName(relative)} : ${formatEuros(relative.dueCents)}`}
        />
      ))}
      <SettlementFields
        season={season}
        dueCents={sum(family.map(({ dueCents }) => dueCents))}
        people={family.map((each) => ({ value: each.memberId, label: fullName(each) }))}
      />
    </Form>
  )
}

const editDraft = z.object({
  terms: termsDraft,
  paidBeforeCents: z
    .string()
    .transform((typed) => typed.trim() || '0')
    .pipe(typedEuros(entryCents)),
})

export function EditForm({ membership, onClose }: FeeFormProps): ReactNode {
  const save = useWrite('PUT /api/memberships/{season}/{memberId}')
  const { params, versionFor } = useTarget(membership)
  const { planId, discount } = membership
  const form = useSchemaForm(editDraft, {
    terms: { planId, discount: discount ? formatAmount(discount.amountCents) : '', reason: discount?.reason ?? '' },
    paidBeforeCents: membership.paidBeforeCents > 0 ? formatAmount(membership.paidBeforeCents) : '',
  })
  return (
    <Form
      form={form}
      onSubmit={async ({ terms, paidBeforeCents }, options) => {
        await save({
          params,
          body: { planId: terms.planId, discount: discountOf(terms), paidBeforeCents, version: versionFor(options) },
        })
        finish('Adhésion modifiée', onClose)
      }}
      failure={FAILURE}
      actions={<DialogActions onCancel={onClose}>Enregistrer</DialogActions>}
    >
      <TermsFields path="terms" plans={offered(membership.plans, membership)} />
      <MoneyField
        name="paidBeforeCents"
        label="Réglé hors comptabilité"
        hint="Ce que le club a reçu avant de tenir ses comptes ici. Pour un paiement, passez par « Encaisser »."
      />
      <p className="muted small">Toute différence est passée en comptabilité.</p>
    </Form>
  )
}

const refundDraft = z.object({ amountCents: amount, means: z.enum(REFUND_MEANS), reason })

function RefundFields({ paidCents }: MembershipView): ReactNode {
  return (
    <div className="pair">
      <MoneyField name="amountCents" label="Montant remboursé" hint={`Au plus ${formatEuros(paidCents)}.`} />
      <SelectField name="means" label="Remboursé par" options={REFUND_OPTIONS} />
    </div>
  )
}

export function RefundForm({ membership, onClose }: FeeFormProps): ReactNode {
  const refund = useWrite('POST /api/memberships/{season}/{memberId}/refunds')
  const { params, versionFor } = useTarget(membership)
  const overpaid = membership.dueCents < 0 && { amountCents: formatAmount(-membership.dueCents), reason: 'Trop-perçu' }
  const form = useSchemaForm(refundDraft, { amountCents: '', means: 'transfer', reason: '', ...overpaid })
  return (
    <Form
      form={form}
      onSubmit={async (values, options) => {
        await refund({ params, body: { ...values, version: versionFor(options) } })
        finish('Remboursement enregistré', onClose)
      }}
      failure={FAILURE}
      actions={<DialogActions onCancel={onClose}>Enregistrer le remboursement</DialogActions>}
    >
      <RefundFields {...membership} />
      <TextField name="reason" label="Motif" />
      <p className="muted small">Un remboursement ne laisse rien de plus à payer, et ne met pas fin à l'adhésion.</p>
    </Form>
  )
}

const cancelDraft = z.object({ amountCents: optionalAmount, means: z.enum(REFUND_MEANS) })

export function CancelForm({ membership, onClose }: FeeFormProps): ReactNode {
  const cancel = useWrite('POST /api/memberships/{season}/{memberId}/cancel')
  const { params, versionFor } = useTarget(membership)
  const form = useSchemaForm(cancelDraft, { amountCents: '', means: 'transfer' })
  return (
    <Form
      form={form}
      onSubmit={async ({ amountCents, means }, options) => {
        const refund = amountCents ? { amountCents, means, reason: "Annulation de l'adhésion" } : undefined
        await cancel({ params, body: { refund, version: versionFor(options) } })
        finish(membership.cancelledAt ? 'Reste dû abandonné' : 'Adhésion annulée', onClose)
      }}
      failure={FAILURE}
      actions={
        <>
          <Button onClick={onClose}>Retour</Button>
          <Submit kind="danger">{membership.cancelledAt ? 'Renoncer' : "Annuler l'adhésion"}</Submit>
        </>
      }
    >
      <p>
        {membership.cancelledAt
          ? `Le club renonce à ${formatEuros(membership.dueCents)}, et plus rien ne sera dû.`
          : `Plus rien ne sera dû, et ${fullName(membership)} ne comptera plus parmi les adhérents de la saison.`}
      </p>
      {membership.paidCents > 0 && (
        <>
          <RefundFields {...membership} />
          <p className="muted small">
            Ce qui n'est pas remboursé reste acquis au club. Pour rendre un chèque pas encore déposé, annulez plutôt ce
            paiement.
          </p>
        </>
      )}
    </Form>
  )
}
