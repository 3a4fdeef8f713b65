import { notFound } from '#platform/errors'
import { queryRecent } from '#platform/recent'
import { get, queryAll, type Item, type Key, type Page } from '#platform/table'
import { atVersion, insert, put, type Write } from '#platform/writes'
import type { DepositView } from '#shared/money/bank/deposits'

/** It holds its cheques as they were on the day, so that its PDF owes nothing to later corrections. */
export interface Deposit extends DepositView {
  /** Of its transfer to the bank, which is deleted if it is cancelled. */
  entryId: string
  createdAt: string
  version: number
}

export interface Step {
  deposit: Deposit
  writes: Write[]
}

const depositKey = (id: string): Key => ({ pk: `DEPOSIT#${id}`, sk: 'DEPOSIT' })

const depositItem = (deposit: Deposit): Deposit & Item => ({
  ...deposit,
  ...depositKey(deposit.id),
  entity: 'deposit',
  gsi1pk: 'DEPOSITS',
  gsi1sk: `${deposit.date}#${deposit.id}`,
})

export async function getDeposit(id: string): Promise<Deposit> {
  const deposit = await get<Deposit>(depositKey(id))
  if (!deposit) throw notFound("Cette remise n'existe pas.")
  return deposit
}

export const listDeposits = (range: { since?: string; cursor?: string }): Promise<Page<Deposit>> =>
  queryRecent('DEPOSITS', [], range)

export const insertDeposit = (deposit: Deposit): Write => insert(depositItem(deposit))

/** Fails, and `others` with it, if anything has happened to the slip since `before` was read. */
export function changeDeposit(before: Deposit, changes: Partial<Deposit>, others: Write[]): Step {
  const deposit = { ...before, ...changes, version: before.version + 1 }
  return { deposit, writes: [put(depositItem(deposit), atVersion(before.version)), ...others] }
}

export const depositsSince = (day: string): Promise<Deposit[]> =>
  queryAll({ index: 'gsi1', pk: 'DEPOSITS', between: [day, '9'] })
