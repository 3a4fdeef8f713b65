import { Undo2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { DueDetail } from '#shared/money/dues/dues'
import { DUE_MEANS, PAYMENT_STATUSES } from '#shared/money/dues/dues-rules'
import type { PaymentView } from '#shared/money/dues/payments'
import { formatDate } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { useHolds } from '../../lib/me'
import { useWrite } from '../../lib/queries'
import { IconButton } from '../button'
import { Confirm } from '../dialog'
import { Badge } from '../states'
import './payments.css'

function titleOf({ means, amountCents, reference }: PaymentView): string {
  const label = amountCents < 0 ? `Remboursement (${DUE_MEANS[means].toLowerCase()})` : DUE_MEANS[means]
  return `${label}${reference ? ` n° ${reference}` : ''} de ${formatEuros(Math.abs(amountCents))}`
}

const detailsOf = ({ date, bank, cashOn, reason, amountCents, shareCents }: PaymentView): string =>
  [
    `Le ${formatDate(date)}`,
    bank,
    cashOn && cashOn > date && `à encaisser le ${formatDate(cashOn)}`,
    shareCents !== amountCents && `dont ${formatEuros(shareCents)} ici`,
    reason,
  ]
    .filter(Boolean)
    .join(' · ')

export function Payments({ payments, paidBeforeCents }: Pick<DueDetail, 'payments' | 'paidBeforeCents'>): ReactNode {
  const cancel = useWrite('POST /api/dues/payments/{id}/cancel')
  const [doubted, setDoubted] = useState<PaymentView>()
  const isTreasurer = useHolds('treasurer')
  const close = (): void => setDoubted(undefined)
  const isRefund = doubted !== undefined && doubted.amountCents < 0
  if (payments.length === 0 && paidBeforeCents === 0) return <p className="muted">Aucun paiement pour le moment.</p>
  return (
    <>
      <ul className="fee-payments">
        {paidBeforeCents > 0 && (
          <li>
            <strong>{formatEuros(paidBeforeCents)} réglés hors comptabilité</strong>
          </li>
        )}
        {payments.map((payment) => (
          <li key={payment.id}>
            <div>
              <strong>{titleOf(payment)}</strong>
              <p className="muted small">{detailsOf(payment)}</p>
            </div>
            {payment.status === 'received' ? (
              isTreasurer &&
              payment.means !== 'online' && (
                <IconButton icon={Undo2} label={`Annuler : ${titleOf(payment)}`} onClick={() => setDoubted(payment)} />
              )
            ) : (
              <Badge tone={payment.status === 'bounced' ? 'red' : 'neutral'}>{PAYMENT_STATUSES[payment.status]}</Badge>
            )}
          </li>
        ))}
      </ul>
      {!isTreasurer && <p className="muted small">Pour corriger ou annuler un paiement, adressez-vous au trésorier.</p>}
      {doubted && (
        <Confirm
          title={isRefund ? 'Annuler ce remboursement ?' : 'Annuler ce paiement ?'}
          action={isRefund ? 'Annuler le remboursement' : 'Annuler le paiement'}
          failure="Une erreur est survenue lors de l'annulation."
          onConfirm={() => cancel({ params: { id: doubted.id } }).then(close)}
          onClose={close}
        >
          <p>
            <strong>{titleOf(doubted)}</strong> : pour une erreur de saisie, ou{' '}
            {isRefund ? "une somme que le club n'a pas versée" : 'un chèque rendu'}. La comptabilité est corrigée
            {doubted.shareCents !== doubted.amountCents && ', pour tout ce que ce paiement règle'}.
          </p>
        </Confirm>
      )}
    </>
  )
}
