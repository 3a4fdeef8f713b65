import type { Cheque } from '#shared/deposits'
import { plural } from '#shared/format'
import { formatEuros, sum } from '#shared/money'

export const nameOf = ({ drawer, description }: Cheque): string => drawer ?? description

/** `Banque du Filet · n° 0012345` */
export const detailsOf = ({ bank, number }: Cheque): string =>
  [bank, number && `n°\u00a0${number}`].filter(Boolean).join(' · ')

/** `3 chèques, 240,00 €` */
export const tally = (cheques: Cheque[]): string =>
  `${plural(cheques.length, 'chèque')}, ${formatEuros(sum(cheques.map(({ amountCents }) => amountCents)))}`
