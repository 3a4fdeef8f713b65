import type { Cheque } from '#shared/money/bank/deposits'
import { plural } from '#shared/platform/format'
import { formatEuros, sum } from '#shared/platform/money'

export const nameOf = ({ drawer, description }: Cheque): string => drawer ?? description

/** `Banque du Filet · n° 0012345` */
export const detailsOf = ({ bank, number }: Cheque): string =>
  [bank, number && `n°\u00a0${number}`].filter(Boolean).join(' · ')

/** `3 chèques, 240,00 €` */
export const tally = (cheques: Cheque[]): string =>
  `${plural(cheques.length, 'chèque')}, ${formatEuros(sum(cheques.map(({ amountCents }) => amountCents)))}`
