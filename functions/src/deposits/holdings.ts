import type { Holdings } from '#core/holdings'
import { formatDate } from '#shared/format'
import { formatEuros } from '#shared/money'
import { entriesNaming } from '../accounting/holdings'
import { toCheque } from './cheques'

/** A cheque is written on its entry and on its slip, which are accounting records: they stay as they are. */
export const holdings: Holdings = {
  async read(memberId, reader) {
    const entries = await entriesNaming(memberId)
    const cheques = entries.filter(({ cheque }) => cheque).map(toCheque)
    return {
      Chèques: cheques.map(({ receivedOn, amountCents, number, bank, drawer, cashOn }) => ({
        'Reçu le': formatDate(receivedOn),
        Montant: formatEuros(amountCents),
        ...(reader.isAlone && { Numéro: number, Banque: bank, Émetteur: drawer }),
        'À encaisser le': formatDate(cashOn),
      })),
    }
  },
  merge: async () => {},
  erase: async () => {},
}
