import { png, upload } from '#local/files'
import type { Cast } from '#server/people/cast'
import { CATEGORY_IDS } from '#shared/money/accounting/accounting-rules'
import { approveClaim, fileClaim } from './fixtures'

/** A till receipt seen from afar: grey bars for words, and a darker one for the total. */
const tillReceipt = (): Buffer =>
  png(180, 240, (x, y) => {
    const row = Math.floor(y / 20)
    const isWord = x > 16 && (x < 60 + ((row * 37) % 50) || (x > 132 && x < 164))
    if (!isWord || y % 20 < 13 || row === 8 || row > 9) return 0xfbfaf4
    return row === 9 ? 0x12241e : 0xa5b0aa
  })

export const rank = 100

export async function seed({ member, coach, treasurer }: Cast): Promise<void> {
  const { travel, equipment, tournament, otherExpense } = CATEGORY_IDS
  const uploadId = await upload(member, 'receipt', tillReceipt())
  const [reimbursed, approved, rejected] = await Promise.all([
    fileClaim(member, {
      description: 'Péage, interclubs à Fondcourt',
      amountCents: 1840,
      categoryId: travel,
      uploadId,
    }),
    fileClaim(coach, { description: 'Inscriptions au trophée des jeunes', amountCents: 7200, categoryId: tournament }),
    fileClaim(member, { description: 'Cordage de ma raquette', amountCents: 2200, categoryId: equipment }),
    fileClaim(member, { description: 'Goûter des jeunes', amountCents: 3465, categoryId: otherExpense, uploadId }),
    fileClaim(coach, { description: 'Plots et échelle de rythme', amountCents: 4990, categoryId: equipment }),
  ])

  await Promise.all([
    approveClaim(treasurer, approved),
    approveClaim(treasurer, reimbursed).then((params) =>
      treasurer.call('POST /api/claims/{id}/reimburse', { params, body: {} }),
    ),
    treasurer.call('POST /api/claims/{id}/reject', {
      params: rejected,
      body: { reason: 'Le matériel personnel reste à la charge de chacun.' },
    }),
  ])
}
