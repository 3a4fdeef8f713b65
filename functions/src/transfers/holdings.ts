import type { Holdings } from '#core/holdings'
import { transact } from '#core/writes'
import { formatDate } from '#shared/format'
import { getPayee, putPayee, removePayee } from './bank-details'

export const holdings: Holdings = {
  async read(memberId) {
    const payee = await getPayee(memberId)
    const rows = payee
      ? [{ Titulaire: payee.holder, IBAN: payee.iban, 'Modifiées le': formatDate(payee.changedAt) }]
      : []
    return { 'Coordonnées bancaires': rows }
  },

  /** The member who stays keeps their own IBAN, if they have one. */
  async merge(fromId, intoId) {
    const [from, into] = await Promise.all([getPayee(fromId), getPayee(intoId)])
    if (from) await transact([removePayee(fromId), ...(into ? [] : [putPayee({ ...from, memberId: intoId })])])
  },

  async erase({ memberId }) {
    if (await getPayee(memberId)) await transact([removePayee(memberId)])
  },
}
