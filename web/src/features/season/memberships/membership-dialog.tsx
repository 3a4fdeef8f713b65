import { useState, type ReactNode } from 'react'
import { formatDate, fullName } from '#shared/platform/format'
import { duePath } from '#shared/platform/paths'
import { lastDayOf } from '#shared/platform/season'
import type { MembershipDetail } from '#shared/season/memberships/memberships'
import { useHolds } from '../../../lib/me'
import { useRead } from '../../../lib/queries'
import { Button, LinkButton } from '../../../ui/button'
import { Dialog } from '../../../ui/dialog'
import { Amounts, balanceRows } from '../../../ui/money/amounts'
import { CertificateButton } from '../../../ui/money/certificate-button'
import { Payments } from '../../../ui/money/payments'
import { Loaded } from '../../../ui/states'
import { CancelForm, EditForm, PayForm, RefundForm, type FeeFormProps } from './fee-forms'
import { StandingBadge } from './standing'

interface Step {
  label: string
  Form: (props: FeeFormProps) => ReactNode
  applies: (membership: MembershipDetail) => boolean
}

const STEPS: Step[] = [
  { label: 'Encaisser', Form: PayForm, applies: ({ dueCents }) => dueCents > 0 },
  { label: 'Modifier', Form: EditForm, applies: ({ cancelledAt }) => !cancelledAt },
  { label: 'Rembourser', Form: RefundForm, applies: ({ paidCents }) => paidCents > 0 },
  { label: "Annuler l'adhésion", Form: CancelForm, applies: ({ cancelledAt }) => !cancelledAt },
  {
    label: 'Renoncer au reste dû',
    Form: CancelForm,
    applies: (each) => Boolean(each.cancelledAt) && each.dueCents > 0,
  },
]

interface MembershipDialogProps {
  season: number
  memberId: string
  onClose: () => void
}

export function MembershipDialog({ season, memberId, onClose }: MembershipDialogProps): ReactNode {
  const query = useRead('GET /api/memberships/{season}/{memberId}', { params: { season: String(season), memberId } })
  const [step, setStep] = useState<Step>()
  const isTreasurer = useHolds('treasurer')
  const steps = STEPS.filter(({ Form }) => isTreasurer || Form === PayForm || Form === EditForm)
  const back = (): void => setStep(undefined)
  return (
    <Dialog title={query.data ? fullName(query.data) : 'Adhésion'} onClose={onClose}>
      <Loaded query={query} failure="Une erreur est survenue lors du chargement de l'adhésion.">
        {(membership) => (
          <>
            <Statement membership={membership} />
            <h3>Paiements</h3>
            <Payments {...membership} />
            <div className="row">
              {steps
                .filter(({ applies }) => applies(membership))
                .map((each) => (
                  <Button
                    key={each.label}
                    kind={each.Form === PayForm ? 'primary' : 'secondary'}
                    onClick={() => setStep(each)}
                  >
                    {each.label}
                  </Button>
                ))}
              <CertificateButton {...membership} />
              {isTreasurer && (membership.dueCents !== 0 || membership.waivedCents !== 0) && (
                <LinkButton to={duePath(membership.dueId)}>Voir dans les sommes dues</LinkButton>
              )}
            </div>
            {step && (
              <Dialog title={`${step.label} : ${fullName(membership)}`} wide={step.Form === PayForm} onClose={back}>
                <step.Form membership={membership} onClose={back} />
              </Dialog>
            )}
          </>
        )}
      </Loaded>
    </Dialog>
  )
}

function Statement({ membership }: { membership: MembershipDetail }): ReactNode {
  const { season, planName, priceCents, discount, waivedCents, cancelledAt } = membership
  const rows: [label: string, cents: number][] = [[`Forfait ${planName}`, priceCents]]
  if (discount) rows.push([`Remise : ${discount.reason}`, -discount.amountCents])
  if (waivedCents !== 0) rows.push([waivedCents > 0 ? 'Remboursé ou abandonné' : 'Trop-perçu conservé', -waivedCents])
  rows.push(...balanceRows(membership))
  return (
    <>
      <p className="row">
        <StandingBadge membership={membership} />
        {cancelledAt ? `le ${formatDate(cancelledAt)}` : `Valable jusqu'au ${formatDate(lastDayOf(season))}`}
      </p>
      <Amounts rows={rows} />
    </>
  )
}
