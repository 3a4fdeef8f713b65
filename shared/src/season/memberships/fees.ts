import { sum } from '../../platform/money'

export const PAYMENT_MEANS = {
  cheque: 'Chèque',
  cash: 'Espèces',
  transfer: 'Virement',
  card: 'Carte bancaire',
  'pass-sport': "Pass'Sport",
  voucher: 'Autre bon ou coupon',
} as const
export type PaymentMeans = keyof typeof PAYMENT_MEANS

export const PAYMENT_STATUSES = { received: 'Reçu', bounced: 'Impayé', cancelled: 'Annulé' } as const
export type PaymentStatus = keyof typeof PAYMENT_STATUSES

/** Shares out an amount in proportion to the weights, to the cent. The first parts take the odd cents. */
export function apportion(cents: number, weights: number[]): number[] {
  const total = BigInt(sum(weights))
  const parts = weights.map((weight) => (weight > 0 ? Number((BigInt(cents) * BigInt(weight)) / total) : 0))
  let odd = cents - sum(parts)
  return parts.map((part, index) => (weights[index] && odd-- > 0 ? part + 1 : part))
}

/** 100 € in three: 33,34 €, 33,33 € and 33,33 €. */
export const instalments = (cents: number, count: number): number[] => apportion(cents, Array<number>(count).fill(1))
