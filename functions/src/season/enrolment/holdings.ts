import { memberKey, type Holdings } from '#people/public'
import { optimistically, transact } from '#platform/writes'
import { formatDate } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { seasonName } from '#shared/platform/season'
import { erasePreinscriptionsBy, erasePreinscriptionsOf, eraseUnclaimed } from './erasure'
import { findPreinscription, preinscriptionsConcerning, savePreinscription, type StoredPreinscription } from './store'

const rowsOf = (memberId: string): Promise<StoredPreinscription[]> => preinscriptionsConcerning(memberKey(memberId).pk)

export const holdings: Holdings = {
  read: async (memberId, reader) => ({
    'Pré-inscriptions': (await rowsOf(memberId)).map((row) => ({
      Saison: seasonName(row.season),
      Forfait: row.planName,
      Prix: formatEuros(row.priceCents),
      Email: reader.emails.includes(row.email) ? row.email : undefined,
      'Envoyée le': formatDate(row.submittedAt),
    })),
  }),

  async merge(fromId, intoId) {
    for (const { id } of await rowsOf(fromId))
      await optimistically(async () => {
        const row = await findPreinscription(id)
        if (row?.memberId === fromId)
          await transact([savePreinscription({ ...row, memberId: intoId, version: row.version + 1 })])
      })
  },

  async erase({ memberId, account, known }) {
    await erasePreinscriptionsOf(memberId)
    for (const person of known?.names ?? []) await eraseUnclaimed(person, new Date())
    if (account) await erasePreinscriptionsBy(account.id, account.email)
  },
}
