import type { Holdings } from '#core/holdings'
import { queryAll } from '#core/table'
import { formatEuros } from '#shared/money'
import type { EntryRecord } from '../accounting/model'
import { toCheque } from './cheques'

/** A cheque is written on its entry and on its slip, which are accounting records: they stay as they are. */
export const holdings: Holdings = {
  async read(memberId) {
    const entries = await queryAll<EntryRecord>({ index: 'gsi3', pk: `MEMBER#${memberId}`, prefix: 'ENTRY#' })
    const cheques = entries.filter(({ cheque }) => cheque).map(toCheque)
    return {
      Chèques: cheques.map(({ receivedOn, amountCents, number, bank, drawer, cashOn }) => ({
        'Reçu le': receivedOn,
        Montant: formatEuros(amountCents),
        Numéro: number,
        Banque: bank,
        Émetteur: drawer,
        'À encaisser le': cashOn,
      })),
    }
  },
  merge: async () => {},
  erase: async () => {},
}
