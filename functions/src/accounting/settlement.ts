import { invalid } from '#core/errors'
import type { Means } from '#shared/accounting-rules'
import { formatDate } from '#shared/format'
import { isWaiting, readUnbanked } from './cheques'

/** The books would otherwise show, between the two days, a payment for something that does not exist yet. */
export function assertNotBefore(paidOn: string, earliest: string | undefined, event: string): void {
  if (earliest && paidOn < earliest)
    throw invalid({ paidOn: `Cette date ne peut pas précéder ${event}, le ${formatDate(earliest)}` })
}

/** Only a cheque that still waits for its slip can be handed back. */
export async function assertReturnable(means: Means | undefined, entryId: string | undefined): Promise<void> {
  if (means !== 'cheque') throw invalid({ chequeReturned: "Ce paiement n'a pas été fait par chèque" })
  if (entryId && !isWaiting(await readUnbanked(), entryId))
    throw invalid({ chequeReturned: 'Ce chèque a déjà été remis en banque' })
}
