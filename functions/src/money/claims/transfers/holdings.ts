import type { Holdings } from '#people/public'
import { transact } from '#platform/writes'
import { formatDate } from '#shared/platform/format'
import { announceChange, getPayee, putPayee, removePayee } from './bank-details'

export const holdings: Holdings = {
  async read(memberId, reader) {
    const payee = reader.isSelf && (await getPayee(memberId))
    const rows = payee
      ? [{ Titulaire: payee.holder, IBAN: payee.iban, 'Modifiées le': formatDate(payee.changedAt) }]
      : []
    return { 'Coordonnées bancaires': rows }
  },

  /** The member who stays keeps their own IBAN, if they have one. Getting the duplicate's is a change, and is mailed. */
  async merge(fromId, intoId) {
    const [from, into] = await Promise.all([getPayee(fromId), getPayee(intoId)])
    if (!from) return
    const handed = into ? [] : [putPayee({ ...from, memberId: intoId }), ...announceChange(intoId, from)]
    await transact([removePayee(fromId), ...handed])
  },

  async erase({ memberId }) {
    if (await getPayee(memberId)) await transact([removePayee(memberId)])
  },
}
