import type { Cast } from '#server/people/cast'
import type { Candidate } from '#shared/money/bank/statements'
import { fold, parisDate } from '#shared/platform/format'
import { sum } from '#shared/platform/money'
import { seasonOf } from '#shared/platform/season'
import { addDays } from '#shared/platform/time'
import { readBooks } from '../accounting/fixtures'
import { importFile, readBank, statementCsv, type BankRow } from './fixtures'

const FEES = 'FRAIS TENUE DE COMPTE'

export const rank = 160

/** The last weeks at the bank: a few lines matched, some that can be, and two that the books have not heard of. */
export async function seed({ treasurer }: Cast): Promise<void> {
  const today = parisDate(new Date())
  const since = [addDays(today, -40), `${seasonOf(today)}-09-01`].toSorted()[1] as string
  const [{ candidates }, { summary }] = await Promise.all([readBank(treasurer), readBooks(treasurer)])

  const rowOf = ({ kind, date, amountCents, label }: Candidate): BankRow => [
    kind === 'invoice' ? today : date,
    amountCents,
    `${kind === 'deposit' ? '' : 'VIR SEPA '}${fold(label).toUpperCase()}`,
  ]
  const booked = candidates.filter(({ kind, date }) => ['entry', 'deposit'].includes(kind) && date >= since)
  const unbooked: BankRow[] = [
    ...candidates.filter(({ kind }) => kind === 'invoice').map(rowOf),
    [since, -450, FEES],
    [today, -450, FEES],
    [today, -3890, 'CB AU PARADIS DU CORDAGE'],
  ]
  const inBooks = summary.balances.find(({ id }) => id === 'bank')?.closingCents ?? 0
  const balance = { date: today, amountCents: inBooks + sum(unbooked.map(([, cents]) => cents)) }
  await importFile(treasurer, statementCsv([...booked.map(rowOf), ...unbooked], balance))

  const { lines } = await readBank(treasurer)
  for (const { id, proposal } of lines.filter((line) => line.proposal?.candidateId.startsWith('ent_')).slice(0, 2))
    await treasurer.call('PUT /api/bank/lines/{id}/match', {
      params: { id },
      body: { ids: candidates.find((each) => each.id === proposal?.candidateId)?.ids ?? [] },
    })
  await treasurer.call('POST /api/bank/lines/{id}/entry', {
    params: { id: lines.find(({ label }) => label === FEES)?.id ?? '' },
    body: { description: 'Frais de tenue de compte', categoryId: 'cat_bank_fees' },
  })
}
