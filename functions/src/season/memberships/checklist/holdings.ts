import type { Holdings } from '#people/public'
import { optimistically, transact } from '#platform/writes'
import { seasonName } from '#shared/platform/season'
import { describeImage, describeParental, HEALTH_PROOFS, PIECES } from '#shared/season/memberships/checklist-rules'
import { FORM_SIGNER, mergePapers, type Signature } from './model'
import { getRecord, recordsOf, removeRecord, savePapers } from './store'
import { signaturesOf, signerNames } from './views'

export const holdings: Holdings = {
  async read(memberId) {
    const records = await recordsOf(memberId)
    const nameOf = await signerNames(records.flatMap(({ papers }) => signaturesOf(papers)))
    const rows = records.flatMap(({ season, papers: { rules, health, parental, image = [] } = {}, remindedAt }) => {
      const row = (piece: string, answer: string, { date, signerId, byForm }: Signature): object => ({
        Saison: seasonName(season),
        Pièce: piece,
        Réponse: answer,
        Date: date,
        Signature: signerId ? nameOf(signerId) : byForm ? FORM_SIGNER : 'Sur papier',
      })
      return [
        rules && row('Règlement', 'Accepté', rules),
        health && row(PIECES.health, HEALTH_PROOFS[health.kind], health),
        parental && row(PIECES.parental, describeParental(parental), parental),
        ...image.map((answer) => row(PIECES.image, describeImage([answer]), answer)),
        remindedAt ? { Saison: seasonName(season), Pièce: 'Dernière relance', Date: remindedAt } : undefined,
      ]
    })
    return { 'Pièces du dossier': rows.filter((row) => row !== undefined) }
  },

  async merge(fromId, intoId) {
    for (const record of await recordsOf(fromId))
      await optimistically(async () => {
        const kept = await getRecord({ memberId: intoId, season: record.season })
        await transact([savePapers(kept, mergePapers(kept.papers, record.papers)), removeRecord(record)])
      })
  },

  async erase({ memberId }) {
    for (const record of await recordsOf(memberId)) await transact([removeRecord(record)])
  },
}
