import { notFound } from '#platform/errors'
import { queryRecent } from '#platform/recent'
import { get, getMany, type Item, type Key, type Page } from '#platform/table'
import { putNext, type Write } from '#platform/writes'
import type { ClubBank } from '#shared/money/claims/bank-details'
import { openClaims } from '../store'

/** What is left of going through a file's claims. Each list is taken a few claims at a time, in this order. */
export interface Work {
  reserve?: string[]
  pay?: { claimIds: string[]; paidOn: string }
  /** Beside `pay`, those that the bank refused. */
  release?: string[]
  total: number
}

/** A SEPA file. Whether it is paid is not stored: that follows from its claims. */
export interface Transfer {
  id: string
  reference: string
  executionDate: string
  accountId: string
  debtor: ClubBank
  /** Every claim that it has held, even one that was released, then withdrawn. */
  claimIds: string[]
  /** Those whose transfer the bank refused. */
  refusedClaimIds?: string[]
  work?: Work
  createdAt: string
  version: number
}

const transferKey = (id: string): Key => ({ pk: `TRANSFER#${id}`, sk: 'TRANSFER' })

const transferItem = (transfer: Transfer): Transfer & Item => ({
  ...transfer,
  ...transferKey(transfer.id),
  entity: 'transfer',
  gsi1pk: 'TRANSFERS',
  gsi1sk: transfer.createdAt,
})

export async function getTransfer(id: string): Promise<Transfer> {
  const transfer = await get<Transfer>(transferKey(id))
  if (!transfer) throw notFound("Ce fichier de virements n'existe pas.")
  return transfer
}

/** Those that still hold a claim to pay. */
export async function unconfirmedTransfers(): Promise<Transfer[]> {
  const claims = await openClaims('approved')
  return getMany(claims.flatMap(({ transfer }) => (transfer ? transferKey(transfer.id) : [])))
}

export async function listTransfers(range: { since?: string; cursor?: string }): Promise<Page<Transfer>> {
  const { since } = range
  const page = await queryRecent<Transfer>('TRANSFERS', [], range)
  if (page.cursor || !since) return page
  return { items: [...page.items, ...(await unconfirmedTransfers()).filter(({ createdAt }) => createdAt < since)] }
}

/** `transfer` has the version that was read, or 0 if it is new. */
export const saveTransfer = (transfer: Transfer): Write => putNext(transferItem(transfer), transfer.version)
