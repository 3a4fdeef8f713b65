import type { Holdings } from '#people/public'
import { transact, tryTransact } from '#platform/writes'
import { formatDate } from '#shared/platform/format'
import { getRequest, NONE_WAITING, removeRequest, saveRequest } from './store'

export const holdings: Holdings = {
  async read(memberId) {
    const request = await getRequest(memberId)
    const row = request && { 'Faite le': formatDate(request.askedAt), 'Motif du refus': request.declined?.reason }
    return { "Demande d'effacement": row ? [row] : [] }
  },

  async merge(fromId, intoId) {
    const request = await getRequest(fromId)
    if (!request) return
    await tryTransact([saveRequest({ ...request, memberId: intoId }, NONE_WAITING)])
    await transact([removeRequest(fromId)])
  },

  erase: ({ memberId }) => transact([removeRequest(memberId)]),
}
