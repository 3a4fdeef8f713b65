import { formatDate } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import type { Checklist, Signed } from '#shared/season/memberships/checklist'
import { describeImage, describeParental, HEALTH_PROOFS, type Piece } from '#shared/season/memberships/checklist-rules'

const UNLICENSED = {
  pending: 'Non finalisée',
  cancelled: 'Annulée',
  expired: 'À renouveler',
  upcoming: 'Pas pour cette saison',
  unconfirmed: 'À confirmer',
}

/** Where a piece stands, in a few words; nothing if it is not asked of this member. */
export const STATES: Record<Piece, (checklist: Checklist) => string | undefined> = {
  payment({ dueCents, paidCents }) {
    if (dueCents > 0) return `Reste ${formatEuros(dueCents)}`
    return paidCents > 0 ? 'Réglée' : 'Rien à régler'
  },
  health: ({ health }) => (health ? `${HEALTH_PROOFS[health.kind]} du ${formatDate(health.date)}` : 'À fournir'),
  parental({ parental, isMinor }) {
    if (!isMinor) return undefined
    return parental ? describeParental(parental) : 'À signer'
  },
  image: ({ image }) => (image.length > 0 ? describeImage(image) : 'Sans réponse'),
  licence({ licenceNumber, licenceStatus }) {
    if (!licenceStatus) return 'En attente'
    return licenceStatus === 'valid' ? licenceNumber : UNLICENSED[licenceStatus]
  },
}

export const describeSignature = ({ date, signer }: Signed): string =>
  `${signer ? `En ligne par ${signer.name}` : 'Sur papier'}, le ${formatDate(date)}`

export const pathOf = ({ id, season }: Checklist): { id: string; season: string } => ({ id, season: String(season) })
