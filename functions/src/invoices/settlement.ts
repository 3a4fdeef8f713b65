import { invalid } from '#core/errors'
import { formatDate } from '#shared/format'

/** The books would otherwise show, between the two days, a payment for something that does not exist yet. */
export function assertNotBefore(paidOn: string, earliest: string | undefined, event: string): void {
  if (earliest && paidOn < earliest)
    throw invalid({ paidOn: `Cette date ne peut pas précéder ${event}, le ${formatDate(earliest)}` })
}
