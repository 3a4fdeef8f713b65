import { conflict, invalid } from '#platform/errors'
import { newId } from '#platform/ids'
import type { Write } from '#platform/writes'
import { covers } from '#shared/money/accounting/periods'
import type { DepositInput } from '#shared/money/bank/deposits'
import { formatDate, parisDate, plural } from '#shared/platform/format'
import { sum } from '#shared/platform/money'
import { chooseBankAccount } from '../../accounting/chart'
import { changeUnbanked, heldIn, readUnbanked } from '../../accounting/cheques'
import type { Chart, EntryRecord } from '../../accounting/model'
import { post, unpost, type Landing } from '../../accounting/posting'
import { nextReference } from '../../accounting/series'
import { readLedger } from '../../accounting/store'
import { getWaiting, toCheque } from './cheques'
import { changeDeposit, insertDeposit, type Deposit, type Step } from './store'

function originOf(chart: Chart, entries: EntryRecord[]): string {
  const [origin, other] = new Set(entries.map((entry) => heldIn(chart, entry)))
  if (!origin || other)
    throw invalid({ chequeIds: 'Ces chèques attendent sur des comptes différents : faites un bordereau par compte' })
  return origin
}

/** With `bankLines`, its entry is matched from the start. */
export async function makeDeposit(input: DepositInput, now: Date, landing?: Pick<Landing, 'bankLines'>): Promise<Step> {
  const { date = parisDate(now) } = input
  const chequeIds = [...new Set(input.chequeIds)]
  // Read before the cheques: from here on, a change to any of them outdates this attempt.
  const [unbanked, ledger, number] = await Promise.all([readUnbanked(), readLedger(), nextReference('REM')])
  const account = chooseBankAccount(ledger, input.accountId)
  const entries = await getWaiting(unbanked, chequeIds)
  const later = entries.find((entry) => entry.date > date)
  if (later)
    throw invalid({ date: `La remise ne peut pas précéder la réception d'un chèque, le ${formatDate(later.date)}` })

  const [id, { reference }] = [newId('dep'), number]
  const totalCents = sum(entries.map(({ amountCents }) => amountCents))
  const { entryId, writes } = await post(
    {
      kind: 'transfer',
      date,
      description: `Remise ${reference}, ${plural(entries.length, 'chèque')}`,
      amountCents: totalCents,
      accountId: originOf(ledger, entries),
      toAccountId: account.id,
      source: { type: 'deposit', id, reference },
      ...landing,
    },
    now,
  )
  const deposit: Deposit = {
    id,
    reference,
    date,
    accountId: account.id,
    accountName: account.name,
    totalCents,
    cheques: entries.map(toCheque),
    isCancelled: false,
    entryId,
    createdAt: now.toISOString(),
    version: 1,
  }
  return {
    deposit,
    writes: [changeUnbanked(unbanked, { drop: chequeIds }), number.write, insertDeposit(deposit), ...writes],
  }
}

export const hasBounce = ({ cheques }: Deposit): boolean => cheques.some(({ bouncedOn }) => bouncedOn)

/** For a slip that never reached the bank. Whoever undoes its match at the same time gives the entry's `removal`. */
export async function cancelDeposit(deposit: Deposit, removal?: Write[]): Promise<Step> {
  if (deposit.isCancelled) return { deposit, writes: [] }
  if (hasBounce(deposit))
    throw conflict('has_bounce', 'La banque a rejeté un chèque de cette remise : elle ne peut plus être annulée.')
  const [unbanked, ledger, unposted] = await Promise.all([
    readUnbanked(),
    readLedger(),
    removal ?? unpost(deposit.entryId),
  ])
  // A banked cheque keeps its date, and so its period.
  const places = deposit.cheques.flatMap(({ id, receivedOn }) =>
    ledger.periods.filter((period) => covers(period, receivedOn)).map((period) => ({ id, periodId: period.id })),
  )
  return changeDeposit(deposit, { isCancelled: true }, [...unposted, changeUnbanked(unbanked, { add: places })])
}
