import type { Client } from '#local/client'
import { upload } from '#local/files'
import type { Period } from '#shared/money/accounting/accounting'
import type { Reconciliation, StatementLine } from '#shared/money/bank/statements'
import type { Reply } from '#shared/platform/contract'
import { formatDate } from '#shared/platform/format'
import { formatAmount } from '#shared/platform/money'
import { createPeriod } from '../accounting/fixtures'

export type BankRow = [date: string, amountCents: number, label: string]

export function statementCsv(rows: BankRow[], balance?: { date: string; amountCents: number }): string {
  const lines = rows.map(([date, cents, label]) => `${formatDate(date)};"${label}";${formatAmount(cents)}`)
  const preamble = balance ? [`Solde au ${formatDate(balance.date)};${formatAmount(balance.amountCents)}`] : []
  return [...preamble, 'Date;Libellé;Montant(EUROS)', ...lines].join('\r\n')
}

export const importFile = async (
  treasurer: Client,
  content: string,
  accountId?: string,
): Promise<Reply<'POST /api/bank/imports'>> =>
  treasurer.call('POST /api/bank/imports', {
    body: { accountId, filename: 'releve.csv', uploadId: await upload(treasurer, 'sheet', content) },
  })

export const readBank = (treasurer: Client, period?: Pick<Period, 'id'>, accountId?: string): Promise<Reconciliation> =>
  treasurer.call('GET /api/bank', { query: { periodId: period?.id, accountId } })

/** Imports one line, and gives it as the screen gets it. */
export async function importLine(treasurer: Client, row: BankRow): Promise<StatementLine> {
  const { periodId } = await importFile(treasurer, statementCsv([row]))
  const { lines } = await readBank(treasurer, { id: periodId })
  return lines.findLast(({ date, label }) => date === row[0] && label === row[2]) as StatementLine
}

/** A period of its own, and a way to name its days. */
export async function newYear(
  treasurer: Client,
  create = createPeriod,
): Promise<{ period: Period; day: (monthDay: string) => string }> {
  const period = await create(treasurer)
  return { period, day: (monthDay) => `${period.startDate.slice(0, 4)}-${monthDay}` }
}

export const newAccount = async (treasurer: Client, name: string): Promise<string> =>
  (await treasurer.call('POST /api/accounting/accounts', { body: { name, kind: 'bank' } })).id
