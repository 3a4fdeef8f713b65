import { entriesNaming, getEntriesAt, readLedger, toCheque, type EntryRecord } from '#money/public'
import type { Holdings } from '#people/public'
import { formatDate } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { membershipsOfMember } from './store'

/** The books file these under their season. Each has the id of its payment. */
async function feeEntries(memberId: string): Promise<EntryRecord[]> {
  const [{ periods }, memberships] = await Promise.all([readLedger(), membershipsOfMember(memberId)])
  const ids = memberships.flatMap(({ paymentIds = [] }) => paymentIds)
  return getEntriesAt(periods.flatMap((period) => ids.map((id) => ({ id, periodId: period.id }))))
}

/** A cheque is written on its entry and on its slip, which are accounting records: they stay as they are. */
export const holdings: Holdings = {
  async read(memberId, reader) {
    const entries = (await Promise.all([entriesNaming(memberId), feeEntries(memberId)])).flat()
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
