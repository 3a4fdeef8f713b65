import type { TransferView } from '#shared/money/claims/transfers'
import { plural } from '#shared/platform/format'
import { formatEuros, sum } from '#shared/platform/money'

export const isOutdated = ({ hasClubIbanChanged, claims }: TransferView): boolean =>
  Boolean(hasClubIbanChanged) || claims.some(({ hasIbanChanged }) => hasIbanChanged)

/** `3 virements, 240,00 €` */
export const tally = (claims: { amountCents: number }[]): string =>
  `${plural(claims.length, 'virement')}, ${formatEuros(sum(claims.map(({ amountCents }) => amountCents)))}`
