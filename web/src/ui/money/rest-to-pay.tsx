import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { formatEuros } from '#shared/platform/money'
import { duePath } from '#shared/platform/paths'

/** Under a form that settles an order or an invoice whole. */
export function RestToPay({ id, dueCents }: { id: string; dueCents: number }): ReactNode {
  return (
    dueCents > 0 && (
      <p className="muted small">
        Le paiement de {formatEuros(dueCents)} est inscrit dans la comptabilité.{' '}
        <Link to={duePath(id)}>Encaisser une partie seulement</Link>
      </p>
    )
  )
}
